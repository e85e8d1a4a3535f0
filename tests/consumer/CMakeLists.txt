# A stranger's project, which check_consumers.sh builds in each way that hlinput can be had.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(HLINPUT_FOLDER)
    add_subdirectory(${HLINPUT_FOLDER} hlinput)
elseif(HLINPUT_URL)
    include(FetchContent)
    FetchContent_Declare(hlinput GIT_REPOSITORY ${HLINPUT_URL} GIT_TAG ${HLINPUT_COMMIT})
    FetchContent_MakeAvailable(hlinput)
else()
    find_package(hlinput 1.0 REQUIRED)
endif()

foreach(target hlinput hlinput_tools hlinput_drop_in common_tests)
    if(TARGET ${target})
        message(FATAL_ERROR "hlinput has brought ${target} along")
    endif()
endforeach()

add_executable(consumer consumer.c)
set_target_properties(consumer PROPERTIES C_STANDARD 90 C_EXTENSIONS OFF)
target_link_libraries(consumer PRIVATE hlinput::common hlinput::client)

# The stand-in mod calls hlinput_add_to_client.
if(WITH_MOD)
    enable_language(CXX)
    # Its server takes these in place of an SDK. Every other header must come from the installed copy.
    foreach(part client/abi client/drop_in client/system common/abi common/input tests/stand_in_mod)
        file(COPY ../../${part}/ DESTINATION sdk/${part} FILES_MATCHING PATTERN *.h)
    endforeach()
    function(hlinput_target_defaults target)
        set_target_properties(${target} PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON)
        target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/sdk)
        target_link_libraries(${target} PRIVATE hlinput::common)
    endfunction()
    add_subdirectory(../stand_in_mod/server stand_in_server)
    add_subdirectory(../stand_in_mod stand_in_mod)
endif()
