/* Hides AVX-512, VNNI and AMX from the process that preloads it, so that its libraries choose the kernels
 * that they would on an AVX2 CPU, and run them at full speed. Linux makes CPUID fault, and this answers. */
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <cpuid.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

static long allow_cpuid(int allowed) { return syscall(SYS_arch_prctl, ARCH_SET_CPUID, allowed); }

static void answer(int number, siginfo_t *fault, void *context) {
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    const unsigned char *code = (const unsigned char *)registers[REG_RIP];
    if (fault->si_code != SI_KERNEL || code[0] != 0x0f || code[1] != 0xa2) { /* A real crash. */
        signal(number, SIG_DFL);
        return;
    }
    unsigned leaf = registers[REG_RAX], subleaf = registers[REG_RCX], a, b, c, d;
    allow_cpuid(1);
    __cpuid_count(leaf, subleaf, a, b, c, d);
    allow_cpuid(0);
    if (leaf == 7 && subleaf == 0) {
        b &= ~0xdc230000u; /* AVX-512 F, DQ, IFMA, PF, ER, CD, BW and VL. */
        c &= ~0x00005842u; /* AVX-512 VBMI, VBMI2, VNNI, BITALG and VPOPCNTDQ. */
        d &= ~0x03c0010cu; /* AVX-512 4VNNIW, 4FMAPS, VP2INTERSECT and FP16, and AMX. */
    } else if (leaf == 7 && subleaf == 1) {
        a = b = c = d = 0; /* AVX-VNNI, BF16, AVX10 and all else that is newer. */
    }
    registers[REG_RAX] = a, registers[REG_RBX] = b, registers[REG_RCX] = c, registers[REG_RDX] = d;
    registers[REG_RIP] += 2;
}

__attribute__((constructor)) static void start(void) {
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer, .sa_flags = SA_SIGINFO}, NULL);
    if (allow_cpuid(0)) {
        perror("avx2_only needs cpuid_fault among the flags in /proc/cpuinfo");
        exit(1);
    }
}
