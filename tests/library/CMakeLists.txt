add_executable(list_surface list_surface.c)
target_link_libraries(list_surface PRIVATE kiln_frontend)
kiln_add_test(tests/library/kiln-declaration ${CMAKE_CURRENT_SOURCE_DIR}/kiln-declaration
              $<TARGET_FILE:list_surface>)
