#include "app/commands/request.h"

#include <csignal>
#include <cstdio>

int main(int argc, char** argv) {
    // A file that outgrows its limit is then an error to report, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status = glassbox::app::runCommandLine(argc, argv);
        if (std::fflush(stdout) != 0) {
            throw std::runtime_error("Cannot write the output.");
        }
        return status;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "glassbox: %s\n", error.what());
        return 2;
    }
}
