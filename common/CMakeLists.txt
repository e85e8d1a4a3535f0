add_library(hlinput_common STATIC
    bsp/check_trees.cpp
    bsp/entities.cpp
    bsp/lumps.cpp
    bsp/map_world.cpp
    bsp/read_entities.cpp
    bsp/read_map.cpp
    bsp/read_surfaces.cpp
    bsp/read_trees.cpp
    input/buttons.cpp
    input/input_path.cpp
    input/mouse.cpp
    input/settings.cpp
    input/stick_move.cpp
    input/stock_stick.cpp
    look/flight_look.cpp
    look/look.cpp
    look/surface_look.cpp
    movement/collider.cpp
    movement/footing.cpp
    movement/hook.cpp
    movement/intent.cpp
    movement/mover.cpp
    movement/predicted_surface.cpp
    movement/stance.cpp
    movement/stride.cpp
    movement/walker.cpp
    movement/wish.cpp
    moves.cpp
    quaternion.cpp
    recording/device_recorder.cpp
    recording/recorder.cpp
    recording/state_fields.cpp
    rotation.cpp
    sticks/bindings.cpp
    sticks/bindings_file.cpp
    sticks/device.cpp
    sticks/device_set.cpp
    sticks/known_devices.cpp
    sticks/layouts.cpp
    sticks/learner.cpp
    sticks/presses.cpp
    sticks/report.cpp
    sticks/sticks.cpp
    text/decoder.cpp
    text/numbers.cpp
    text/words.cpp
    view/camera.cpp
    view/own_axes.cpp)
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
