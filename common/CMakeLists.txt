add_library(hlinput_common STATIC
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
