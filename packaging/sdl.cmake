# What the desktop game's SDL does without. Leaving out the shared library halves the build.
foreach(part SHARED TEST_LIBRARY KMSDRM OFFSCREEN VULKAN RENDER_D3D12 IBUS LIBURING FRIBIDI LIBTHAI HIDAPI_LIBUSB)
  set(SDL_${part} OFF CACHE BOOL "")
endforeach()
