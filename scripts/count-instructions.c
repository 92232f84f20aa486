/* A QEMU plugin: at each write to standard output, prints the instructions run since the last. */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

/* From QEMU 7.2's qemu-plugin.h, which Debian does not ship. */
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void *callback);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, void *callback);
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int operation, void *counter, uint64_t step);
size_t qemu_plugin_tb_n_insns(const void *block);
enum { INLINE_ADD = 0, ARM_WRITE = 4 };

int qemu_plugin_version = 1;
static uint64_t instructions;

static void on_block(uint64_t id, void *block) {
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD, &instructions, qemu_plugin_tb_n_insns(block));
}

static void on_syscall(uint64_t id, unsigned cpu, int64_t number, uint64_t file) {
    if (number == ARM_WRITE && file == 1) {
        dprintf(1, "%" PRIu64 " ", instructions);
        instructions = 0;
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_block);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    return 0;
}
