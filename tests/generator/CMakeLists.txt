file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(generate ${sources})
target_link_libraries(generate PRIVATE PkgConfig::GLIB)
