// Preloaded into a program, it prints the steady clock's nanoseconds after each frame.
#include <chrono>
#include <cstdio>
#include <dlfcn.h>

extern "C" void glfwSwapBuffers(void* window) {
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
    std::printf("%lld\n", static_cast<long long>(
                              std::chrono::steady_clock::now().time_since_epoch().count()));
    std::fflush(stdout);
}
