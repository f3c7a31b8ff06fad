# For find_package(Kiln).
#
#   kiln_add_executable(NAME INPUT... [OPTIONS option...] [LINK cmake_library...])
#
# Builds ${CMAKE_CURRENT_BINARY_DIR}/NAME with `kiln build`, as part of the default build. NAME is
# then an imported executable, for add_test and $<TARGET_FILE:NAME>; NAME_build builds it.

cmake_policy(VERSION 3.20)

if(NOT TARGET Kiln::kiln)
  get_filename_component(_kiln_program "${CMAKE_CURRENT_LIST_DIR}/../../../bin/kiln" ABSOLUTE)
  add_executable(Kiln::kiln IMPORTED GLOBAL)
  set_target_properties(Kiln::kiln PROPERTIES IMPORTED_LOCATION "${_kiln_program}")
  unset(_kiln_program)
endif()

function(kiln_add_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;LINK")
  set(inputs)
  foreach(input IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH input)
    list(APPEND inputs "${input}")
  endforeach()
  foreach(library IN LISTS arg_LINK)
    list(APPEND inputs "$<TARGET_FILE:${library}>")
  endforeach()

  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(
    OUTPUT "${output}" "${output}.d"
    COMMAND Kiln::kiln build ${inputs} -o "${output}" --depfile "${output}.d" ${arg_OPTIONS}
    DEPENDS Kiln::kiln ${inputs} ${arg_LINK}
    DEPFILE "${output}.d"
    COMMENT "Building ${name} with kiln"
    VERBATIM)
  # CMake would take the program's own path for the imported target of that name.
  add_custom_target(${name}_build ALL DEPENDS "${output}.d")
  add_executable(${name} IMPORTED GLOBAL)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${output}")
  add_dependencies(${name} ${name}_build)
endfunction()
