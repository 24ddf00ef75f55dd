/* A qemu plugin that prints how many instructions ran between each two calls of the guest's `mark`. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Debian ships no header for these. */
typedef struct qemu_plugin_tb block;
typedef struct qemu_plugin_insn instruction;
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, block *));
void qemu_plugin_register_vcpu_tb_exec_cb(block *, void (*)(unsigned, void *), int flags, void *);
size_t qemu_plugin_tb_n_insns(const block *);
instruction *qemu_plugin_tb_get_insn(const block *, size_t);
const char *qemu_plugin_insn_symbol(const instruction *);

/* 1 until qemu 9, which no longer takes it. */
int qemu_plugin_version = PLUGIN_VERSION;
static uint64_t count;

static void add(unsigned processor, void *length) { count += (uintptr_t)length; }

static void print(unsigned processor, void *length) {
  printf("%" PRIu64 "\n", count);
  fflush(stdout);
  count = 0;
}

static void on_translation(uint64_t id, block *code) {
  const char *symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(code, 0));
  int is_mark = symbol && strcmp(symbol, "mark") == 0;
  qemu_plugin_register_vcpu_tb_exec_cb(code, is_mark ? print : add, 0, (void *)qemu_plugin_tb_n_insns(code));
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
  return 0;
}
