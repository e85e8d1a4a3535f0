# Everything is declared in hud.h, so the SDKs' other headers need only exist.
foreach(name camera cl_entity cl_util const event_api kbutton ref_params usercmd vgui_TeamFortressViewport view
        portable/exportdef)
    file(CONFIGURE OUTPUT headers/${name}.h CONTENT "\n")
endforeach()

# It is set up as a mod is, and not by hlinput_target_defaults.
function(add_stand_in_mod name)
    add_library(${name} MODULE hud.cpp idle_exports.cpp input.cpp view.cpp)
    set_target_properties(${name} PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${name} PRIVATE . ${CMAKE_CURRENT_BINARY_DIR}/headers)
    target_compile_definitions(${name} PRIVATE ${ARGN})
    target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra $<$<BOOL:${HLINPUT_WERROR}>:-Werror>)
    target_link_libraries(${name} m stand_in_client_move)
    if(MOD_HAS_HLINPUT IN_LIST ARGN)
        target_sources(${name} PRIVATE api_user.cpp hook_button.cpp)
        target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/recipes)
        target_link_libraries(${name} stand_in_move_source)
        hlinput_add_to_client(${name})
    else()
        target_link_libraries(${name} stand_in_move_stock)
    endif()
endfunction()

add_stand_in_mod(stand_in_stock)
add_stand_in_mod(stand_in_odd MOD_IS_ODD)
add_stand_in_mod(stand_in_source MOD_HAS_HLINPUT)
add_stand_in_mod(stand_in_portable MOD_HAS_HLINPUT MOD_IS_PORTABLE)
target_include_directories(stand_in_portable PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers/portable)
