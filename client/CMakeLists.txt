add_library(hlinput_client STATIC
    abi/load_client.cpp
    adapter.cpp
    added_buttons.cpp
    background_writer.cpp
    client.cpp
    commands.cpp
    cvars.cpp
    engine.cpp
    hlinput.cpp
    mouse_input.cpp
    output_file.cpp
    recording.cpp
    saved_bindings.cpp
    sdl/joysticks.cpp
    sdl/open_device.cpp
    sdl/sdl_api.cpp
    shared_library.cpp
    stick_input.cpp
    view.cpp
    xash_gamepads.cpp)
add_library(hlinput::client ALIAS hlinput_client)
hlinput_target_defaults(hlinput_client)
set_target_properties(hlinput_client PROPERTIES EXPORT_NAME client)
target_link_libraries(hlinput_client PUBLIC hlinput::common PRIVATE ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Linux>:pthread>)

if(HLINPUT_BUILD_DROP_INS)
    add_subdirectory(drop_in)
endif()
