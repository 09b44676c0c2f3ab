#define CATCH_CONFIG_RUNNER
#include "support/catch.h"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    return Catch::Session().run(argc, argv);
}
