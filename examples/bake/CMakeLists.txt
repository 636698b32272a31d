cmake_minimum_required(VERSION 3.20)
project(bake C)

find_package(woad 0.1 REQUIRED)

add_executable(bake main.c)
woad_add_shaders(bake SOURCES shaders/fullscreen.wgsl)
woad_add_shaders(bake SOURCES shaders/grayscale.wgsl INCLUDES shaders/color.wgsl)
woad_add_shaders(bake SOURCES shaders/tonemap.wgsl INCLUDES shaders/color.wgsl
  OPTIONS --override exposure=1.5)
