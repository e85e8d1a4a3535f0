cmake_minimum_required(VERSION 3.21)
project(hlinput VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "An input layer for Half-Life mods that can loop, roll and stand on walls")

option(HLINPUT_BUILD_DROP_INS "Build the shared client libraries" ${PROJECT_IS_TOP_LEVEL})
option(HLINPUT_BUILD_TOOLS "Build the hlinput program" ${PROJECT_IS_TOP_LEVEL})
option(HLINPUT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HLINPUT_WERROR "Treat warnings as errors" OFF)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT multi_config)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/TargetDefaults.cmake)
set(HLINPUT_INCLUDE_ROOT ${PROJECT_SOURCE_DIR})
include(cmake/HlinputMod.cmake)

add_subdirectory(common)
add_subdirectory(client)
if(HLINPUT_BUILD_TOOLS)
    add_subdirectory(tools)
endif()
if(HLINPUT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
