add_library(hlinput_exports OBJECT bare_mod.cpp exports.cpp)
hlinput_target_defaults(hlinput_exports)
target_compile_definitions(hlinput_exports PRIVATE $<$<BOOL:${HLINPUT_OWN_RUNTIME}>:HLINPUT_OWN_RUNTIME>)

hlinput_add_drop_in(hlinput_bare_client bare_client.cpp bare_move.cpp)
hlinput_add_drop_in(hlinput_drop_in raw_mouse.cpp wrapper.cpp)
foreach(target hlinput_bare_client hlinput_drop_in)
    target_link_libraries(${target} PRIVATE hlinput_exports hlinput::client)
endforeach()
