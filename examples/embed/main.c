// A small Vulkan host: `embed curve.wgsl` compiles that shader, runs it and checks its results.
//
// The host knows the shader only by its names. Sets, bindings, offsets, sizes, the workgroup's
// width and the device's features all come from reflection.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <woad.h>

#include "gpu.h"
#include "layout.h"
#include "needs.h"

enum { POINT_COUNT = 100, MAX_SOURCE_BYTES = 1 << 16 };

// The override `degree` leaves out the last coefficient.
static const woad_override_value overrides[] = {{"degree", 2}, {"width", 16}};
static const float scale = 0.5F, coefficients[4] = {1, -2, 3, 1000};
static float expected_at(float x) { return scale * (1 - 2 * x + 3 * x * x); }

typedef struct Pipeline {
  woad_result *result;  // owns `entry`
  const woad_entry_point *entry;
  Layout layout;
  VkPipeline handle;
} Pipeline;

static void print_diagnostic(const woad_diagnostic *diagnostic) {
  static const char *const severities[] = {"error", "warning", "info", "note"};
  if (diagnostic->line)
    fprintf(stderr, "%s:%u:%u: ", diagnostic->source_name, diagnostic->line, diagnostic->column);
  fprintf(stderr, "%s: %s\n", severities[diagnostic->severity], diagnostic->message);
}

// WebGPU's createShaderModule and getCompilationInfo.
static woad_module *create_module(const char *path) {
  static char source[MAX_SOURCE_BYTES];
  FILE *file = fopen(path, "rb");
  require(file, "the shader cannot be opened");
  size_t length = fread(source, 1, sizeof source, file);
  require(feof(file), "the shader cannot be read, or is too long");
  fclose(file);

  uint32_t offered = WOAD_EXTENSION_F16 | WOAD_EXTENSION_IMMEDIATE_ADDRESS_SPACE |
                     WOAD_EXTENSION_UNIFORM_BUFFER_STANDARD_LAYOUT;
  woad_module_options options = {
      .size = sizeof options, .name = path, .withheld_extensions = ~offered};
  woad_module *module = woad_module_create(source, length, &options);
  const woad_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = woad_module_diagnostic(module, i)); i++)
    print_diagnostic(diagnostic);
  require(woad_module_status(module) == WOAD_OK, "the module cannot be created");
  return module;
}

// Every device of Vulkan 1.2 has the one feature that this offers.
static woad_result *compile(const woad_module *module, const char *entry_point,
                            woad_device device) {
  woad_compile_options options = {.size = sizeof options,
                                  .entry_point = entry_point,
                                  .overrides = overrides,
                                  .override_count = sizeof overrides / sizeof overrides[0],
                                  .target = WOAD_TARGET_VULKAN_1_2,
                                  .features = WOAD_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT,
                                  .device = device,
                                  .reflect = true};
  woad_result *result = woad_compile(module, &options);
  const woad_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = woad_result_diagnostic(result, i)); i++)
    print_diagnostic(diagnostic);
  require(woad_result_status(result) == WOAD_OK, "the pipeline cannot be created");
  return result;
}

static VkShaderModule create_shader(VkDevice device, const woad_result *result) {
  size_t count;
  const uint32_t *words = woad_result_spirv(result, &count);
  VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                   .codeSize = count * sizeof *words,
                                   .pCode = words};
  VkShaderModule shader;
  CHECK(vkCreateShaderModule(device, &info, NULL, &shader));
  return shader;
}

// WebGPU's createComputePipeline, with `constants` and `layout: "auto"`.
static Pipeline create_pipeline(VkDevice device, woad_result *result,
                                const woad_entry_point *entry) {
  Pipeline pipeline = {.result = result, .entry = entry};
  require(pipeline.entry->stage == WOAD_STAGE_COMPUTE, "the entry point is not a compute shader");
  pipeline.layout = layout_create(device, pipeline.entry);
  VkComputePipelineCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = create_shader(device, pipeline.result),
                .pName = pipeline.entry->emitted_name},
      .layout = pipeline.layout.pipeline};
  CHECK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline.handle));
  vkDestroyShaderModule(device, info.stage.module, NULL);
  return pipeline;
}

static void destroy_pipeline(VkDevice device, const Pipeline *pipeline) {
  vkDestroyPipeline(device, pipeline->handle, NULL);
  layout_destroy(device, &pipeline->layout);
  woad_result_destroy(pipeline->result);
}

// -------------------------------------------------------------------------------------------------
// Buffers

typedef struct Variable {
  const woad_type *type;
  Buffer buffer;
} Variable;

static const woad_binding *find_buffer(const woad_entry_point *entry, const char *name) {
  const woad_binding *binding;
  for (size_t i = 0; (binding = woad_entry_point_binding(entry, i)); i++)
    if (binding->type && strcmp(binding->name, name) == 0) return binding;
  fail("the shader lacks a buffer that the host uses");
}

static const woad_member *find_member(const woad_type *type, const char *name) {
  const woad_member *member;
  for (size_t i = 0; (member = woad_type_member(type, i)); i++)
    if (strcmp(member->name, name) == 0) return member;
  fail("the shader lacks a member that the host fills");
}

// Gives one of the shader's variables a buffer. A runtime-sized array gets `count` elements.
static Variable bind_variable(const Gpu *gpu, const Pipeline *pipeline, const char *name,
                              size_t count) {
  const woad_binding *binding = find_buffer(pipeline->entry, name);
  const woad_type *type = binding->type;
  Buffer buffer = buffer_create(gpu, binding->minimum_size + (count - 1) * type->stride);
  layout_bind_buffer(gpu->device, &pipeline->layout, binding, buffer.handle);
  return (Variable){type, buffer};
}

static void set_member(const Variable *variable, const char *name, const void *value, size_t size) {
  const woad_member *member = find_member(variable->type, name);
  require(member->type->size == size, "a member has another size than the host's value");
  memcpy((char *)variable->buffer.bytes + member->offset, value, size);
}

static float *element(const Variable *array, size_t index) {
  return (float *)((char *)array->buffer.bytes + index * array->type->stride);
}

// -------------------------------------------------------------------------------------------------
// Running

static void dispatch(const Gpu *gpu, const Pipeline *pipeline, uint32_t count) {
  const Layout *layout = &pipeline->layout;
  uint32_t width = pipeline->entry->workgroup_size[0];
  require(pipeline->entry->immediate_size == sizeof count, "the shader must take a count");
  VkCommandBuffer commands = commands_begin(gpu);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline->handle);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout->pipeline, 0,
                          layout->set_count, layout->sets, 0, NULL);
  vkCmdPushConstants(commands, layout->pipeline, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof count,
                     &count);
  vkCmdDispatch(commands, (count + width - 1) / width, 1, 1);
  commands_finish(gpu, commands);
}

// Returns how many points come out right. The values are small, so none is rounded.
static int evaluate_curve(const Gpu *gpu, const Pipeline *pipeline) {
  Variable curve = bind_variable(gpu, pipeline, "curve", 1);
  Variable xs = bind_variable(gpu, pipeline, "xs", POINT_COUNT);
  Variable ys = bind_variable(gpu, pipeline, "ys", POINT_COUNT);
  set_member(&curve, "scale", &scale, sizeof scale);
  set_member(&curve, "coefficients", coefficients, sizeof coefficients);
  for (int i = 0; i < POINT_COUNT; i++) *element(&xs, i) = (float)i;

  dispatch(gpu, pipeline, POINT_COUNT);

  int right = 0;
  for (int i = 0; i < POINT_COUNT; i++) right += *element(&ys, i) == expected_at((float)i);
  buffer_destroy(gpu, &curve.buffer);
  buffer_destroy(gpu, &xs.buffer);
  buffer_destroy(gpu, &ys.buffer);
  return right;
}

int main(int argc, char **argv) {
  require(argc == 2, "give the path of curve.wgsl");
  Gpu gpu = gpu_open();
  woad_module *module = create_module(argv[1]);
  woad_result *result = compile(module, "evaluate", describe_device(gpu.physical));
  woad_module_destroy(module);

  const woad_entry_point *entry = woad_reflection_entry_point(woad_result_reflection(result), 0);
  Features features;
  choose_features(&features, entry);
  gpu_create_device(&gpu, &features.core);
  Pipeline pipeline = create_pipeline(gpu.device, result, entry);

  int right = evaluate_curve(&gpu, &pipeline);
  printf("%d of %d points are right\n", right, POINT_COUNT);

  destroy_pipeline(gpu.device, &pipeline);
  gpu_close(&gpu);
  return right == POINT_COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
