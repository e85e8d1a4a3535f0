hlinput_sources(sources *)

file(GLOB configs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/configs/*.cfg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${configs})
set(entries "")
foreach(config IN LISTS configs)
    cmake_path(GET config STEM name)
    file(READ ${config} text)
    string(APPEND entries "{\"${name}\", R\"config(${text})config\"},\n")
endforeach()
configure_file(sticks/ready_made.cpp.in ready_made.cpp @ONLY)

add_library(hlinput_common STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/ready_made.cpp)
# A server takes only the objects that it needs, and must not get the C++ runtime with them. It needs none of these.
foreach(folder hud input look menu recording sticks)
    hlinput_sources(group ${folder})
    set_source_files_properties(${group} PROPERTIES UNITY_GROUP UnifiedSource_${folder})
endforeach()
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
