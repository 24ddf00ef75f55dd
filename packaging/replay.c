/* Plays one fixed game on a core and prints hashes of its state, picture and sound.
 *
 *   replay CORE CONTENT save FILE   plays it all; FILE gets the state and SRAM at half time
 *   replay CORE CONTENT load FILE   plays the second half, starting from FILE
 *   replay CORE CONTENT watch       hurries through CONTENT, a replay, and prints what it came to
 *   replay CORE CONTENT time        prints each frame's milliseconds, with nothing hashed (not on Windows)
 *   replay CORE CONTENT take|take565 FOLDER CHEAT   plays FOLDER/take, for benches/counts (not on Windows)
 *
 * It is C so that one small compiler builds it for every system that a core is packaged for.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#define open_library(path) (void *)LoadLibraryA(path)
#define find_symbol(library, name) (void *)GetProcAddress(library, name)
#else
#include <dlfcn.h>
#include <time.h>
#include <unistd.h>
#define open_library(path) dlopen(path, RTLD_NOW)
#define find_symbol dlsym
#endif

enum { FRAMES = 7200, FRAMES_PER_LINE = 600, SECOND_PAD_JOINS = 900 };
enum { SET_PIXEL_FORMAT = 10, GET_SAVE_DIRECTORY = 31, RGB565 = 2, JOYPAD = 1, SAVE_RAM = 0, SYSTEM_RAM = 2 };
enum { BUTTON_UP = 4, BUTTON_RIGHT = 7, BUTTON_A = 8 };
enum { SCORE_OFFSET = 8, SCREEN_OFFSET = 14, SCREEN_PLAY = 2, BITS_OFFSET = 26, IS_REPLAYING = 8 };

struct game_info {
  const char *path;
  const void *data;
  size_t size;
  const char *meta;
};

static void *core;
static bool watching, wants_rgb565;
static const char *save_directory;
static uint32_t frame, picture_hash, sound_hash, loud_samples;
static unsigned char content[1 << 20], state[1 << 16];

static void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "replay: failed: %s\n", what);
  exit(1);
}

static void *symbol(const char *name) {
  void *address = find_symbol(core, name);
  require(address != NULL, name);
  return address;
}
#define RETRO(result, name, ...) ((result (*)(__VA_ARGS__))symbol("retro_" #name))

/* Each step is one-to-one, so a single differing word always changes the hash. */
static uint32_t stir(uint32_t hash, uint32_t word) {
  hash = (hash ^ word) * 0x9E3779B1u;
  return hash ^ hash >> 15;
}

static bool on_environment(unsigned command, void *data) {
  if (command == GET_SAVE_DIRECTORY) return (*(const char **)data = save_directory) != NULL;
  return command == SET_PIXEL_FORMAT && (!wants_rgb565 || *(int *)data == RGB565);
}

static void on_picture(const void *pixels, unsigned width, unsigned height, size_t pitch) {
  require(pixels != NULL, "a picture in every frame");
  for (unsigned y = 0; y < height; y++) {
    const uint32_t *row = (const uint32_t *)((const char *)pixels + y * pitch);
    for (unsigned x = 0; x < width; x++) picture_hash = stir(picture_hash, row[x]);
  }
}

static size_t on_sound(const int16_t *samples, size_t pairs) {
  for (size_t i = 0; i < pairs * 2; i++) {
    sound_hash = stir(sound_hash, (uint16_t)samples[i]);
    loud_samples += samples[i] != 0;
  }
  return pairs;
}

static void on_poll(void) {}

/* The recording: buttons depend on the frame number alone. A is tapped throughout, which also passes every menu. */
static int16_t on_input(unsigned port, unsigned device, unsigned index, unsigned button) {
  (void)index;
  if (device != JOYPAD || port > (frame >= SECOND_PAD_JOINS ? 1u : 0u)) return 0;
  if (watching) return button == BUTTON_RIGHT;
  if (button == BUTTON_A) return frame % 40 == 10;
  return frame >= 200 && button == BUTTON_UP + stir(stir(port, frame / 23), 0) % 4;
}

static void load_core(const char *core_path, const char *content_path) {
  require((core = open_library(core_path)) != NULL, "open the core");
  FILE *file = fopen(content_path, "rb");
  require(file != NULL, "open the content");
  struct game_info game = {content_path, content, fread(content, 1, sizeof content, file), NULL};
  fclose(file);
  RETRO(void, set_environment, void *)(on_environment);
  RETRO(void, set_video_refresh, void *)(on_picture);
  RETRO(void, set_audio_sample_batch, void *)(on_sound);
  RETRO(void, set_input_poll, void *)(on_poll);
  RETRO(void, set_input_state, void *)(on_input);
  RETRO(void, init, void)();
  require(RETRO(bool, load_game, const struct game_info *)(&game), "load the content");
}

static int watch(void) {
  const unsigned char *ram = RETRO(void *, get_memory_data, unsigned)(SYSTEM_RAM);
  do {
    RETRO(void, run, void)();
    require(++frame < FRAMES, "a replay that ends");
  } while (ram[BITS_OFFSET] & IS_REPLAYING);
  uint32_t score;
  memcpy(&score, ram + SCORE_OFFSET, sizeof score);
  printf("score %u frame %u picture %08x sound %08x\n", score, frame, picture_hash, sound_hash);
  return 0;
}

#ifndef _WIN32
static size_t ignore(void) { return 0; }

static int time_frames(void) {
  void (*run)(void) = RETRO(void, run, void);
  RETRO(void, set_video_refresh, void *)(ignore);
  RETRO(void, set_audio_sample_batch, void *)(ignore);
  for (; frame < FRAMES; frame++) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    run();
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%f\n", (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6);
  }
  return 0;
}

/* The instructions between two calls of this are counted. */
__attribute__((noinline)) void mark(void) { __asm__ volatile(""); }

static uint16_t pads[4];

static int16_t on_taped_input(unsigned port, unsigned device, unsigned index, unsigned button) {
  (void)index;
  return device == JOYPAD && port < 4 && button < 16 && pads[port] >> button & 1;
}

/* A take is SRAM, a state, and four pads for each frame. The state at its end goes to the file `end`. */
static int play_take(const char *core_path, const char *content_path, const char *cheat) {
  mark();
  load_core(core_path, content_path);
  void (*run)(void) = RETRO(void, run, void);
  RETRO(void, set_video_refresh, void *)(ignore);
  RETRO(void, set_audio_sample_batch, void *)(ignore);
  RETRO(void, set_input_state, void *)(on_taped_input);
  size_t state_size = RETRO(size_t, serialize_size, void)();
  size_t sram_size = RETRO(size_t, get_memory_size, unsigned)(SAVE_RAM);
  require(chdir(save_directory) == 0, "enter the folder");
  FILE *take = fopen("take", "rb"), *end = fopen("end", "wb");
  require(take && end && fread(RETRO(void *, get_memory_data, unsigned)(SAVE_RAM), sram_size, 1, take), "read SRAM");
  run();
  mark();
  require(fread(state, state_size, 1, take) && RETRO(bool, unserialize, const void *, size_t)(state, state_size), "load the state");
  RETRO(void, cheat_set, unsigned, bool, const char *)(0, true, cheat);
  for (mark(); fread(pads, sizeof pads, 1, take); mark()) run();
  require(RETRO(bool, serialize, void *, size_t)(state, state_size), "save the state");
  return !fwrite(state, state_size, 1, end) || fclose(end);
}
#endif

int main(int argc, char **argv) {
#ifndef _WIN32
  if (argc == 4 && strcmp(argv[3], "time") == 0) {
    load_core(argv[1], argv[2]);
    return time_frames();
  }
  if (argc == 6 && strncmp(argv[3], "take", 4) == 0) {
    wants_rgb565 = strcmp(argv[3], "take565") == 0;
    save_directory = argv[4];
    return play_take(argv[1], argv[2], argv[5]);
  }
#endif
  watching = argc == 4 && strcmp(argv[3], "watch") == 0;
  require(watching || argc == 5, "usage: replay CORE CONTENT save FILE | load FILE | watch");
  load_core(argv[1], argv[2]);
  if (watching) return watch();
  bool saving = strcmp(argv[3], "save") == 0;
  FILE *half_time = fopen(argv[4], saving ? "wb" : "rb");
  size_t state_size = RETRO(size_t, serialize_size, void)();
  size_t sram_size = RETRO(size_t, get_memory_size, unsigned)(SAVE_RAM);
  unsigned char *sram = RETRO(void *, get_memory_data, unsigned)(SAVE_RAM);
  const unsigned char *ram = RETRO(void *, get_memory_data, unsigned)(SYSTEM_RAM);
  require(half_time && sram && ram && state_size <= sizeof state, "set up");

  if (!saving) {
    require(fread(state, state_size, 1, half_time) && fread(sram, sram_size, 1, half_time), "read the state");
    require(RETRO(bool, unserialize, const void *, size_t)(state, state_size), "load the state");
    frame = FRAMES / 2;
  }
  uint32_t frames_in_play = 0;
  while (frame < FRAMES) {
    RETRO(void, run, void)();
    frames_in_play += ram[SCREEN_OFFSET] == SCREEN_PLAY;
    if (++frame % FRAMES_PER_LINE != 0) continue;
    require(RETRO(bool, serialize, void *, size_t)(state, state_size), "save the state");
    uint32_t state_hash = 0;
    for (size_t i = 0; i < state_size; i++) state_hash = stir(state_hash, state[i]);
    printf("frame %u state %08x picture %08x sound %08x\n", frame, state_hash, picture_hash, sound_hash);
    picture_hash = sound_hash = 0;
    if (saving && frame == FRAMES / 2)
      require(fwrite(state, state_size, 1, half_time) && fwrite(sram, sram_size, 1, half_time), "write the state");
  }
  require(fclose(half_time) == 0, "close the state");
  require(!saving || (frames_in_play > FRAMES / 4 && loud_samples > 0), "a game with play and sound in it");
  RETRO(void, unload_game, void)();
  RETRO(void, deinit, void)();
  return 0;
}
