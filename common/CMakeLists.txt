hlinput_sources(sources *)
add_library(hlinput_common STATIC ${sources})
add_library(hlinput::common ALIAS hlinput_common)
hlinput_target_defaults(hlinput_common)
set_target_properties(hlinput_common PROPERTIES EXPORT_NAME common)
target_include_directories(hlinput_common PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hlinput>)

# A project that has enabled only C links with the C compiler, which does not bring these.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(TRANSFORM cxx_runtime REPLACE "(.+)" "$<$<LINK_LANGUAGE:C>:\\1>")
target_link_libraries(hlinput_common INTERFACE ${cxx_runtime})
