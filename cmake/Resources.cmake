# Stages templates, layouts and fonts beside the program, where it looks for them.
set(GRIDPRESS_FONT_FOLDERS "/usr/share/fonts;/usr/local/share/fonts" CACHE STRING
    "Where to look for the faces that fonts/*.yaml name")
set(staged ${CMAKE_BINARY_DIR}/share/gridpress)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} templates/* layouts/* fonts/*)
list(FILTER resources EXCLUDE REGEX "^templates/web/.*\\.js(on)?$")
foreach(resource ${resources})
    configure_file(${resource} ${staged}/${resource} COPYONLY)
endforeach()

# A page opened from a file may not load modules, so the player's are bundled into one plain script.
file(GLOB_RECURSE player_modules CONFIGURE_DEPENDS templates/web/*.js)
set(player_bundle ${staged}/templates/web/player.bundle.js)
add_custom_command(OUTPUT ${player_bundle}
    COMMAND ${ESBUILD} main.js --bundle --format=iife --target=es2022 --minify --charset=utf8
            "--banner:js='use strict'$<SEMICOLON>" --log-level=warning --outfile=${player_bundle}
    WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}/templates/web
    DEPENDS ${player_modules}
    VERBATIM)
add_custom_target(player DEPENDS ${player_bundle})
add_dependencies(gridpress player)

# The workbench offers the samples as starting points.
file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} samples/*)
list(FILTER samples EXCLUDE REGEX "-out/|\\.db$")
foreach(sample ${samples})
    configure_file(${sample} ${staged}/${sample} COPYONLY)
endforeach()

# The program offers whatever it finds, so a file that has left the sources must leave the build too.
file(GLOB_RECURSE stale RELATIVE ${staged} ${staged}/templates/* ${staged}/layouts/* ${staged}/samples/*)
list(REMOVE_ITEM stale ${resources} ${samples} templates/web/player.bundle.js)
foreach(name ${stale})
    file(REMOVE ${staged}/${name})
endforeach()

set(page ${CMAKE_SOURCE_DIR}/web/workbench)
file(GLOB page_sources CONFIGURE_DEPENDS ${page}/*.* ${page}/form/* ${page}/job/* ${page}/pages/*
     ${page}/screens/* ${page}/styles/*)
add_custom_command(OUTPUT ${staged}/workbench/main.js
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${page} -DWORK=${CMAKE_BINARY_DIR}/workbench-packages
            -DOUTPUT=${staged}/workbench -DESBUILD=${ESBUILD}
            -P ${CMAKE_SOURCE_DIR}/cmake/BundleWorkbench.cmake
    DEPENDS ${page_sources} cmake/BundleWorkbench.cmake
    VERBATIM)
add_custom_target(workbench_page DEPENDS ${staged}/workbench/main.js)
add_dependencies(gridpress workbench_page)

set(system_fonts)
foreach(folder ${GRIDPRESS_FONT_FOLDERS})
    file(GLOB_RECURSE found ${folder}/*.otf ${folder}/*.ttf ${folder}/*.ttc)
    list(APPEND system_fonts ${found})
endforeach()

file(GLOB font_sets fonts/*.yaml fonts/*/*.yaml templates/covers/*.yaml)
foreach(font_set ${font_sets})
    file(READ ${font_set} text)
    string(REGEX MATCHALL "[A-Za-z0-9_-]+\\.[ot]t[fc]" faces "${text}")
    foreach(face ${faces})
        if(EXISTS ${CMAKE_SOURCE_DIR}/fonts/${face})
            continue()
        endif()
        set(matches ${system_fonts})
        list(FILTER matches INCLUDE REGEX "/${face}$")
        if(NOT matches)
            message(FATAL_ERROR "${font_set} names the font ${face}, which is not installed. "
                                "Run scripts/install-packages, or put the file in fonts/.")
        endif()
        list(GET matches 0 match)
        if(face MATCHES "\\.ttc$")
            # The CJK collections are 20 MB each, so our package depends on theirs and links to them.
            file(CREATE_LINK ${match} ${staged}/fonts/${face} SYMBOLIC)
        else()
            configure_file(${match} ${staged}/fonts/${face} COPYONLY)
        endif()
    endforeach()
endforeach()

foreach(package fonts-inter fonts-noto-core fonts-noto-mono
        fonts-bebas-neue fonts-dosis fonts-ebgaramond fonts-lato fonts-league-spartan
        fonts-lobster fonts-roboto-unhinted fonts-sil-andika fonts-vollkorn)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${staged}/fonts/licences/${package}.txt COPYONLY)
    else()
        message(WARNING "The licence of ${package} was not found; add it before passing the fonts on.")
    endif()
endforeach()
