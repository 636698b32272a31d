# woad_add_shaders(<target> SOURCES <file>... [INCLUDES <file>...] [OPTIONS <flag>...]
#                  [FORMAT c|spv|wgsl] [OUTPUT_DIRECTORY <folder>])
#
# Compiles each source before the target is built, and again whenever it or an include changes.
# With the default format, blur.wgsl becomes blur.h, which the target's sources can include.

function(woad_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FORMAT;OUTPUT_DIRECTORY" "SOURCES;INCLUDES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "woad_add_shaders takes a target, then SOURCES and the shaders")
  endif()
  if(NOT TARGET woad::command)
    message(FATAL_ERROR "woad_add_shaders cannot find the woad command: set WOAD_EXECUTABLE")
  endif()
  # CMake looks for a target's custom commands only there.
  get_target_property(home ${target} SOURCE_DIR)
  if(NOT home STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    message(FATAL_ERROR "Call woad_add_shaders in the folder that defines ${target}")
  endif()

  if(NOT arg_FORMAT)
    set(arg_FORMAT c)
  elseif(NOT arg_FORMAT MATCHES "^(c|spv|wgsl)$")
    message(FATAL_ERROR "woad_add_shaders: FORMAT must be c, spv or wgsl, not '${arg_FORMAT}'")
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}_shaders)
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE
    BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(extension ${arg_FORMAT})
  if(arg_FORMAT STREQUAL "c")
    set(extension h)
    target_include_directories(${target} PRIVATE "${folder}")
  endif()

  set(flags --format ${arg_FORMAT} ${arg_OPTIONS})
  set(includes "")
  foreach(file IN LISTS arg_INCLUDES)
    get_filename_component(file "${file}" ABSOLUTE)
    list(APPEND includes "${file}")
    list(APPEND flags --include "${file}")
  endforeach()

  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(stem "${source}" NAME_WLE)
    set(output "${folder}/${stem}.${extension}")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND woad::command ${flags} -o "${folder}/" "${path}"
      DEPENDS "${path}" ${includes} woad::command
      COMMENT "Compiling shader ${source}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
endfunction()
