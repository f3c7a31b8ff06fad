# The compiler reads the libraries as IL text, so the build tree only needs a way to them.
# runtime/CMakeLists.txt compiles native/ into the runtime's archives.
set(library_dir ${PROJECT_BINARY_DIR}/lib/kiln/stdlib)
file(MAKE_DIRECTORY ${library_dir})
foreach(module core kiln plugs)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${library_dir}/${module} SYMBOLIC)
endforeach()
