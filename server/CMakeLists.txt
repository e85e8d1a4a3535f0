# A mod's server links hlinput::common alone, so the server's half of the hook goes into that library.
hlinput_sources(sources * EXCEPT drop_in sdk)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
target_sources(hlinput_common PRIVATE ${sources})
hlinput_compile_by_folder(hlinput_common)

if(HLINPUT_BUILD_DROP_INS)
    add_subdirectory(drop_in)
endif()
