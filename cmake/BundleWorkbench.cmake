# Run as a script by the build. It installs the page's npm packages in WORK, outside the sources,
# and bundles the page in SOURCE into OUTPUT.
file(SHA256 ${SOURCE}/package-lock.json lock)
if(NOT EXISTS ${SOURCE}/node_modules/.package-lock.json AND NOT EXISTS ${WORK}/node_modules/${lock})
    file(COPY ${SOURCE}/package.json ${SOURCE}/package-lock.json DESTINATION ${WORK})
    execute_process(COMMAND npm ci --ignore-scripts --no-audit --no-fund --silent --fetch-retries=0
                    WORKING_DIRECTORY ${WORK} RESULT_VARIABLE failure)
    if(failure)
        # The rest of the program works without the page, and the next build tries again.
        message(WARNING "The workbench's page was left out, as npm could not install its packages. "
                        "Run scripts/install-packages, then `npm ci --prefix web/workbench` with a "
                        "network, and build again.")
        return()
    endif()
    file(TOUCH ${WORK}/node_modules/${lock})
endif()

set(ENV{NODE_PATH} ${WORK}/node_modules)
execute_process(
    COMMAND ${ESBUILD} main.tsx --bundle --format=esm --target=es2022 --minify --charset=utf8
            --jsx=automatic --jsx-import-source=preact --external:*.otf --external:*.ttf
            --log-level=warning --outdir=${OUTPUT}
    WORKING_DIRECTORY ${SOURCE} COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${SOURCE}/index.html DESTINATION ${OUTPUT})

# These are bundled into the page, so their notices go with it.
foreach(package preact yaml)
    file(GLOB notices ${SOURCE}/node_modules/${package}/LICENSE ${WORK}/node_modules/${package}/LICENSE)
    list(GET notices 0 notice)
    configure_file(${notice} ${OUTPUT}/licences/${package}.txt COPYONLY)
endforeach()
