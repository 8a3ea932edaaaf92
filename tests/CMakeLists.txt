find_package(Catch2 REQUIRED)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(gridpress_tests support/main.cpp support/support.cpp support/desk.cpp ${test_files})
target_include_directories(gridpress_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gridpress_tests PRIVATE gridpress_cli Catch2::Catch2 qpdf::libqpdf PNG::PNG
    nlohmann_json::nlohmann_json PkgConfig::Zip)
target_compile_definitions(gridpress_tests PRIVATE
    POINTERHOLDER_TRANSITION=4 GRIDPRESS_SOURCE="${CMAKE_SOURCE_DIR}")
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(gridpress_tests PRIVATE -O0)
target_precompile_headers(gridpress_tests PRIVATE ${GRIDPRESS_COMMON_HEADERS} <catch2/catch.hpp>)
# This file asks Catch for its implementation before it includes it.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
# Beside the program, so that both find the staged templates.
set_target_properties(gridpress_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
# Preloaded into the program, it sends a signal at a chosen point in a build.
add_library(signal_at MODULE support/signal_at.cpp)
target_link_libraries(signal_at PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(gridpress_tests PRIVATE GRIDPRESS_SIGNAL_AT="$<TARGET_FILE:signal_at>")
add_dependencies(gridpress_tests gridpress signal_at)

foreach(file ${test_files})
    get_filename_component(stem ${file} NAME_WE)
    add_test(NAME ${file} COMMAND gridpress_tests --warn NoAssertions --filenames-as-tags "[#${stem}]")
    set_tests_properties(${file} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

add_test(NAME install_test.sh COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_BINARY_DIR})
foreach(script hints site workbench/draft workbench/server workbench/screens workbench/forms
               workbench/keyboard)
    add_test(NAME web/${script}.test.js COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/${script}.test.js)
    set_tests_properties(web/${script}.test.js PROPERTIES ENVIRONMENT GRIDPRESS=$<TARGET_FILE:gridpress>)
endforeach()
foreach(browser chromium firefox-esr)
    add_test(NAME web/player.test.js:${browser} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/player.test.js)
    set_tests_properties(web/player.test.js:${browser} PROPERTIES
        ENVIRONMENT "GRIDPRESS=$<TARGET_FILE:gridpress>;GRIDPRESS_BROWSER=${browser}" TIMEOUT 900)
endforeach()
