// Buffers, textures and samplers: making, filling and reading them.

#include <string.h>

#include "tests/gpu/runner/device.h"

static Resource *add_resource(Gpu *gpu) {
  gpu_require(gpu->resource_count + 1 < MAX_RESOURCES, "making so many resources");
  return &gpu->resources[++gpu->resource_count];
}

static void destroy(Gpu *gpu, Resource *resource) {
  vkDestroySampler(gpu->device, resource->sampler, NULL);
  vkDestroyImageView(gpu->device, resource->view, NULL);
  vkDestroyImage(gpu->device, resource->image, NULL);
  vkDestroyBuffer(gpu->device, resource->buffer, NULL);
  vkFreeMemory(gpu->device, resource->memory, NULL);
  *resource = (Resource){0};
}

void gpu_reset(Gpu *gpu) {
  while (gpu->resource_count) destroy(gpu, &gpu->resources[gpu->resource_count--]);
  destroy(gpu, &gpu->staging);
  destroy(gpu, &gpu->resolved);
  gpu->lack = gpu->lacking_option;
}

static VkDeviceMemory allocate(Gpu *gpu, VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
  VkPhysicalDeviceMemoryProperties properties;
  vkGetPhysicalDeviceMemoryProperties(gpu->physical, &properties);
  uint32_t type = 0;
  for (; type < properties.memoryTypeCount; type++) {
    bool has_flags = (properties.memoryTypes[type].propertyFlags & flags) == flags;
    if (has_flags && (needs.memoryTypeBits >> type & 1)) break;
  }
  gpu_require(type < properties.memoryTypeCount, "finding a memory type");
  VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
                               .memoryTypeIndex = type};
  VkDeviceMemory memory;
  CHECK(vkAllocateMemory(gpu->device, &info, NULL, &memory));
  return memory;
}

static void create_buffer(Gpu *gpu, Resource *resource, size_t size, const void *data,
                          size_t data_size) {
  gpu_require(size && data_size <= size, "fitting the data into its buffer or texture");
  VkBufferCreateInfo info = {
      VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size,
      .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
               VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
               VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
  CHECK(vkCreateBuffer(gpu->device, &info, NULL, &resource->buffer));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(gpu->device, resource->buffer, &needs);
  resource->memory = allocate(
      gpu, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  CHECK(vkBindBufferMemory(gpu->device, resource->buffer, resource->memory, 0));
  CHECK(vkMapMemory(gpu->device, resource->memory, 0, VK_WHOLE_SIZE, 0, &resource->mapped));
  resource->size = size;
  memset(resource->mapped, 0, size);
  if (data_size) memcpy(resource->mapped, data, data_size);
}

GpuResource gpu_buffer(Gpu *gpu, size_t size, const void *data, size_t data_size) {
  create_buffer(gpu, add_resource(gpu), size, data, data_size);
  return gpu->resource_count;
}

GpuResource gpu_sampler(Gpu *gpu, const GpuSampler *sampler) {
  VkSamplerCreateInfo info = {
      VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, .magFilter = sampler->filter,
      .minFilter = sampler->filter,          .mipmapMode = sampler->mipmap_mode,
      .addressModeU = sampler->address_mode, .addressModeV = sampler->address_mode,
      .addressModeW = sampler->address_mode, .compareEnable = sampler->compare_op != 0,
      .compareOp = sampler->compare_op,      .maxLod = VK_LOD_CLAMP_NONE};
  CHECK(vkCreateSampler(gpu->device, &info, NULL, &add_resource(gpu)->sampler));
  return gpu->resource_count;
}

static bool is_depth(const GpuTexture *texture) {
  return texture->format == VK_FORMAT_D32_SFLOAT || texture->format == VK_FORMAT_D16_UNORM;
}

static VkImageSubresourceRange whole_range(const GpuTexture *texture) {
  VkImageAspectFlags aspect =
      is_depth(texture) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  return (VkImageSubresourceRange){aspect, 0, texture->levels, 0, texture->layers};
}

static uint32_t side_at(uint32_t side, uint32_t level) { return side >> level ? side >> level : 1; }

static VkExtent3D extent_at(const GpuTexture *texture, uint32_t level) {
  return (VkExtent3D){side_at(texture->width, level), side_at(texture->height, level),
                      side_at(texture->depth, level)};
}

static VkImageSubresourceLayers layers_at(const GpuTexture *texture, uint32_t level) {
  return (VkImageSubresourceLayers){whole_range(texture).aspectMask, level, 0, texture->layers};
}

// The bytes in the levels before this one.
static size_t level_offset(const GpuTexture *texture, uint32_t level) {
  size_t texels = 0;
  for (uint32_t i = 0; i < level; i++) {
    VkExtent3D extent = extent_at(texture, i);
    texels += (size_t)extent.width * extent.height * extent.depth * texture->layers;
  }
  return texels * texture->texel_size;
}

static VkBufferImageCopy level_copy(const GpuTexture *texture, uint32_t level) {
  return (VkBufferImageCopy){.bufferOffset = level_offset(texture, level),
                             .imageSubresource = layers_at(texture, level),
                             .imageExtent = extent_at(texture, level)};
}

// Every use that the format allows.
static VkImageUsageFlags image_usage(Gpu *gpu, const GpuTexture *texture) {
  VkFormatFeatureFlags2 features = format_features(gpu, texture->format);
  VkImageUsageFlags usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                            VK_IMAGE_USAGE_SAMPLED_BIT;
  if ((features & VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT) && texture->samples == 1) {
    usage |= VK_IMAGE_USAGE_STORAGE_BIT;
  }
  if (texture->view_type != VK_IMAGE_VIEW_TYPE_2D) return usage;
  if (is_depth(texture)) return usage | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  bool is_target = features & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT;
  return is_target ? usage | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : usage;
}

static VkImageType image_type(VkImageViewType view) {
  if (view == VK_IMAGE_VIEW_TYPE_1D) return VK_IMAGE_TYPE_1D;
  return view == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

static void create_image(Gpu *gpu, Resource *resource) {
  const GpuTexture *texture = &resource->texture;
  bool is_cube = texture->view_type == VK_IMAGE_VIEW_TYPE_CUBE ||
                 texture->view_type == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
  VkImageCreateInfo info = {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                            .flags = is_cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
                            .imageType = image_type(texture->view_type),
                            .format = texture->format,
                            .extent = extent_at(texture, 0),
                            .mipLevels = texture->levels,
                            .arrayLayers = texture->layers,
                            .samples = texture->samples,
                            .usage = image_usage(gpu, texture)};
  need_for_image(gpu, &info);
  if (gpu->lack) return;
  CHECK(vkCreateImage(gpu->device, &info, NULL, &resource->image));
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(gpu->device, resource->image, &needs);
  resource->memory = allocate(gpu, needs, 0);
  CHECK(vkBindImageMemory(gpu->device, resource->image, resource->memory, 0));
  VkImageViewCreateInfo view = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = resource->image,
                                .viewType = texture->view_type, .format = texture->format,
                                .subresourceRange = whole_range(texture)};
  CHECK(vkCreateImageView(gpu->device, &view, NULL, &resource->view));
}

static void enter_general_layout(VkCommandBuffer commands, const Resource *resource) {
  VkImageMemoryBarrier barrier = {VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                  .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                  .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = resource->image,
                                  .subresourceRange = whole_range(&resource->texture)};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT,
                       0, 0, NULL, 0, NULL, 1, &barrier);
}

static void clear_image(VkCommandBuffer commands, const Resource *resource) {
  VkImageSubresourceRange range = whole_range(&resource->texture);
  VkClearValue zero = {0};
  if (is_depth(&resource->texture)) {
    vkCmdClearDepthStencilImage(commands, resource->image, VK_IMAGE_LAYOUT_GENERAL,
                                &zero.depthStencil, 1, &range);
  } else {
    vkCmdClearColorImage(commands, resource->image, VK_IMAGE_LAYOUT_GENERAL, &zero.color, 1,
                         &range);
  }
}

static VkBuffer stage(Gpu *gpu, const GpuTexture *texture, const void *data, size_t data_size) {
  destroy(gpu, &gpu->staging);
  create_buffer(gpu, &gpu->staging, level_offset(texture, texture->levels), data, data_size);
  return gpu->staging.buffer;
}

static void upload(Gpu *gpu, const Resource *resource, const void *data, size_t data_size) {
  VkBuffer source = stage(gpu, &resource->texture, data, data_size);
  for (uint32_t level = 0; level < resource->texture.levels; level++) {
    VkBufferImageCopy copy = level_copy(&resource->texture, level);
    vkCmdCopyBufferToImage(gpu->commands, source, resource->image, VK_IMAGE_LAYOUT_GENERAL, 1,
                           &copy);
  }
}

GpuResource gpu_texture(Gpu *gpu, const GpuTexture *texture, const void *data, size_t data_size) {
  Resource *resource = add_resource(gpu);
  resource->texture = *texture;
  create_image(gpu, resource);
  if (gpu->lack) return gpu->resource_count;
  enter_general_layout(gpu_begin(gpu), resource);
  if (texture->samples == 1) {
    upload(gpu, resource, data, data_size);
  } else {
    gpu_require(!data_size, "giving data to a multisampled texture");
    clear_image(gpu->commands, resource);
  }
  gpu_finish(gpu);
  return gpu->resource_count;
}

static const Resource *resolve(Gpu *gpu, const Resource *source) {
  const GpuTexture *texture = &source->texture;
  gpu_require(!is_depth(texture), "reading multisampled depth, which only a shader can");
  Resource *target = &gpu->resolved;
  destroy(gpu, target);
  target->texture = *texture;
  target->texture.samples = 1;
  create_image(gpu, target);
  enter_general_layout(gpu_begin(gpu), target);
  VkImageResolve region = {.srcSubresource = layers_at(texture, 0),
                           .dstSubresource = layers_at(texture, 0),
                           .extent = extent_at(texture, 0)};
  vkCmdResolveImage(gpu->commands, source->image, VK_IMAGE_LAYOUT_GENERAL, target->image,
                    VK_IMAGE_LAYOUT_GENERAL, 1, &region);
  gpu_finish(gpu);
  return target;
}

static const Resource *download(Gpu *gpu, const Resource *source) {
  VkBuffer target = stage(gpu, &source->texture, NULL, 0);
  VkCommandBuffer commands = gpu_begin(gpu);
  for (uint32_t level = 0; level < source->texture.levels; level++) {
    VkBufferImageCopy copy = level_copy(&source->texture, level);
    vkCmdCopyImageToBuffer(commands, source->image, VK_IMAGE_LAYOUT_GENERAL, target, 1, &copy);
  }
  gpu_finish(gpu);
  return &gpu->staging;
}

const void *gpu_read(Gpu *gpu, GpuResource resource, size_t *size) {
  const Resource *source = &gpu->resources[gpu->lack ? 0 : resource];
  if (source->texture.samples > 1) source = resolve(gpu, source);
  if (source->image) source = download(gpu, source);
  *size = source->size;
  return source->mapped;
}
