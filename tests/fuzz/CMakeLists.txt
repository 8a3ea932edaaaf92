# Without libFuzzer the targets are only compiled, so that they cannot rot. scripts/fuzz runs them.
foreach(name puzzles job class_list values)
    if(GRIDPRESS_FUZZ)
        add_executable(fuzz_${name} ${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
    else()
        add_library(fuzz_${name} OBJECT ${name}.cpp)
    endif()
endforeach()
foreach(name job values)
    target_link_libraries(fuzz_${name} PRIVATE gridpress_formats gridpress_config gridpress_kinds)
endforeach()
target_link_libraries(fuzz_puzzles PRIVATE gridpress_formats gridpress_kinds)
target_include_directories(fuzz_class_list PRIVATE ..)
target_link_libraries(fuzz_class_list PRIVATE gridpress_input PkgConfig::Zip)

# qpdf 11.3 defines members of JSON_array before JSON is complete, which clang refuses. The readers
# of pictures never use those members, so they get a copy of the header that only declares them.
if(GRIDPRESS_FUZZ)
    file(READ /usr/include/qpdf/JSON.hh header)
    string(REPLACE "~JSON_array() = default" "~JSON_array()" header "${header}")
    string(REGEX REPLACE "(JSON_array\\(\\)) :[^}]*}" "\\1;" header "${header}")
    file(GENERATE OUTPUT include/qpdf/JSON.hh CONTENT "${header}")
    file(GLOB picture_readers ${PROJECT_SOURCE_DIR}/src/input/pictures/*.cpp)
    set_source_files_properties(${picture_readers} TARGET_DIRECTORY gridpress_input
        PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/include)
endif()
