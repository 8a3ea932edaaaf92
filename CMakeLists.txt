cmake_minimum_required(VERSION 3.22)
project(gridpress VERSION 0.1.0 LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(GRIDPRESS_TESTS "Build the tests" OFF)
option(GRIDPRESS_FUZZ "Build the fuzzers; scripts/fuzz sets this up" OFF)
option(GRIDPRESS_JEMALLOC "Use jemalloc; the sanitizers need their own allocator" ON)
option(GRIDPRESS_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions stay on: a stopped build is better than a misprint.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Fused multiply-add would make a grade differ from one processor to another.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
# A precompiled header can be shared only by targets that agree on this flag.
add_compile_options(-pthread)
if(GRIDPRESS_WERROR)
    add_compile_options(-Werror)
endif()

include(cmake/Dependencies.cmake)
include(cmake/CommonHeaders.cmake)
add_subdirectory(src)
include(cmake/Resources.cmake)
include(cmake/Install.cmake)

if(GRIDPRESS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRIDPRESS_TESTS OR GRIDPRESS_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
