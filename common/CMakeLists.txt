add_library(hlinput_common STATIC
    bsp/check_trees.cpp
    bsp/entities.cpp
    bsp/lumps.cpp
    bsp/map_world.cpp
    bsp/read_entities.cpp
    bsp/read_map.cpp
    bsp/read_surfaces.cpp
    bsp/read_trees.cpp
    look/flight_look.cpp
    look/look.cpp
    look/surface_look.cpp
    movement/collider.cpp
    movement/footing.cpp
    movement/intent.cpp
    movement/mover.cpp
    movement/predicted_surface.cpp
    movement/stance.cpp
    movement/stride.cpp
    movement/walker.cpp
    movement/wish.cpp
    moves.cpp
    quaternion.cpp
    rotation.cpp
    sticks/known_devices.cpp)
add_library(hlinput::common ALIAS hlinput_common)
hlinput_target_defaults(hlinput_common)
set_target_properties(hlinput_common PROPERTIES EXPORT_NAME common)
target_include_directories(hlinput_common PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hlinput>)
