#include "app/interruption.h"

#include <atomic>
#include <csignal>
#include <semaphore.h>

namespace glassbox::app {
namespace {

sem_t signalled;
std::atomic<int> received;

void onSignal(int signal) {
    received = signal;
    sem_post(&signalled);
}

void handleWith(void (*handler)(int)) {
    for (int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, handler) == SIG_IGN) { // As under nohup.
            std::signal(signal, SIG_IGN);
        }
    }
}

} // namespace

Interruption::Interruption(std::function<void(int)> respond) {
    sem_init(&signalled, 0, 0);
    received = 0;
    listener_ = std::jthread([respond = std::move(respond)] {
        while (sem_wait(&signalled) != 0) {
        }
        handleWith(SIG_DFL);
        if (received != 0) {
            respond(received);
        }
    });
    handleWith(onSignal);
}

Interruption::~Interruption() {
    sem_post(&signalled);
}

} // namespace glassbox::app
