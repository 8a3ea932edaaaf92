# One library a folder, linked only to those that it may include (docs/architecture.md).
function(gridpress_folder name)
    cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM ARG_USES PREPEND gridpress_)
    add_library(gridpress_${name} STATIC ${sources})
    target_include_directories(gridpress_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(gridpress_${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE ${ARG_LINKS})
    if(name STREQUAL "core")
        target_precompile_headers(gridpress_core PRIVATE ${GRIDPRESS_COMMON_HEADERS})
    else()
        target_precompile_headers(gridpress_${name} REUSE_FROM gridpress_core)
    endif()
endfunction()

gridpress_folder(core LINKS Threads::Threads ICU::uc ICU::i18n)
gridpress_folder(model USES core)
gridpress_folder(engine USES model)
# The warning is about vectors passed in calls; all functions that take one are inlined.
set_source_files_properties(engine/nine/bands.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
gridpress_folder(verify USES model LINKS ${CADICAL_LIBRARY})
gridpress_folder(kinds USES engine verify)
gridpress_folder(input USES core scene
    LINKS ${YAML_TARGET} ICU::uc ICU::i18n ${CSV_LIBRARY} PkgConfig::Zip pugixml::pugixml
          PNG::PNG PkgConfig::TurboJpeg PkgConfig::Exif PkgConfig::CmarkGfm PkgConfig::GLib
          PkgConfig::Rsvg PkgConfig::Cairo qpdf::libqpdf)
set_source_files_properties(input/pictures/pdf_file.cpp input/pictures/outline_reader.cpp
    PROPERTIES COMPILE_DEFINITIONS POINTERHOLDER_TRANSITION=4)
gridpress_folder(formats USES model input LINKS nlohmann_json::nlohmann_json pugixml::pugixml)
gridpress_folder(catalogue USES model LINKS SQLite::SQLite3)
gridpress_folder(scene USES core LINKS PkgConfig::Lcms)
gridpress_folder(text USES scene LINKS PkgConfig::Pango Fontconfig::Fontconfig ${HYPHEN_LIBRARY} ICU::uc ICU::i18n)
gridpress_folder(art USES model text LINKS PkgConfig::QrEncode ${ZINT_LIBRARY})
gridpress_folder(content USES input text)
gridpress_folder(layout USES content)
gridpress_folder(output USES scene
    LINKS PkgConfig::Cairo Fontconfig::Fontconfig qpdf::libqpdf PNG::PNG TIFF::TIFF ${TIFFXX_LIBRARY}
          PkgConfig::GLib PkgConfig::TurboJpeg)
target_compile_definitions(gridpress_output PRIVATE POINTERHOLDER_TRANSITION=4)
gridpress_folder(config USES model input scene LINKS ICU::uc ICU::i18n nlohmann_json::nlohmann_json)
gridpress_folder(publish USES kinds formats catalogue art layout output config)
gridpress_folder(pipeline USES publish)
gridpress_folder(workbench USES pipeline
    LINKS PkgConfig::HttpLib nlohmann_json::nlohmann_json PkgConfig::Zip PkgConfig::GLib)
gridpress_folder(cli USES pipeline workbench LINKS CLI11::CLI11)
target_include_directories(gridpress_publish SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_compile_definitions(gridpress_cli PRIVATE GRIDPRESS_VERSION="${PROJECT_VERSION}")

add_executable(gridpress cli/main.cpp)
target_link_libraries(gridpress PRIVATE gridpress_cli)
if(GRIDPRESS_JEMALLOC)
    # The C library's allocator takes a sixth of the time of a book.
    pkg_check_modules(Jemalloc REQUIRED IMPORTED_TARGET jemalloc)
    target_link_libraries(gridpress PRIVATE PkgConfig::Jemalloc)
endif()
set_target_properties(gridpress PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
