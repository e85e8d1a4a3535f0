# The sandbox. It finds OpenGL when it runs, so the program's other commands need none.
hlinput_sources(sources .)
add_library(hlinput_play STATIC ${sources})
hlinput_target_defaults(hlinput_play)
hlinput_compile_by_folder(hlinput_play)
add_library(hlinput_imgui UNKNOWN IMPORTED GLOBAL)
set_target_properties(hlinput_imgui PROPERTIES IMPORTED_LOCATION ${HLINPUT_IMGUI_LIBRARY})
target_include_directories(hlinput_imgui INTERFACE ${HLINPUT_IMGUI_INCLUDE_DIR})
target_link_libraries(hlinput_imgui INTERFACE SDL2::SDL2 ${CMAKE_DL_LIBS}
    $<IF:$<PLATFORM_ID:Windows>,imm32,${HLINPUT_STB_LIBRARY}>)
target_link_libraries(hlinput_play PUBLIC hlinput_host hlinput_imgui)
target_compile_definitions(hlinput_play PUBLIC HLINPUT_HAS_SANDBOX)
target_link_libraries(hlinput PRIVATE hlinput_play)

# So that exec finds the ready-made configs from a build tree too.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/configs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${PROJECT_BINARY_DIR}/configs RESULT ignored SYMBOLIC)
endif()
