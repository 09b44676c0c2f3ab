#include "check/sandbox.h"

#include "base/files.h"
#include "check/machine.h"
#include "check/usage.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <mutex>
#include <poll.h>
#include <set>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace glassbox::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostOutput = 16 << 20;
constexpr int filterDescriptor = 3;
constexpr int mostSecondsAsleep = 5;

/// What would outlive this process if a signal ended it.
struct {
    std::mutex mutex;
    std::set<fs::path> folders;
    std::set<pid_t> children;
} outstanding;

struct Descriptor {
    int number;

    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() { close(number); }
};

int fileHolding(std::string_view bytes) {
    const int file = memfd_create("glassbox", MFD_CLOEXEC);
    if (pwrite(file, bytes.data(), bytes.size(), 0) < 0) {
        throw MachineFault("Cannot start a process: {}.", std::strerror(errno));
    }
    return file;
}

/// A seccomp filter that refuses new processes and threads, and memory that is not counted against
/// the process. A resource limit would not do: it does not bind root.
std::string noNewProcesses() {
#if defined(__x86_64__)
    constexpr unsigned architecture = AUDIT_ARCH_X86_64;
    const std::vector<unsigned> forks{SYS_fork, SYS_vfork};
#elif defined(__aarch64__)
    constexpr unsigned architecture = AUDIT_ARCH_AARCH64;
    const std::vector<unsigned> forks;
#endif
    constexpr unsigned firstX32Call = 0x40000000;
    const sock_filter refuse{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EAGAIN};
    std::vector<sock_filter> filter{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, arch)},
                                    {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, architecture},
                                    refuse,
                                    {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                    {BPF_JMP | BPF_JGE | BPF_K, 0, 1, firstX32Call},
                                    refuse};
    std::vector<unsigned> calls{SYS_clone, SYS_clone3, SYS_unshare, SYS_memfd_create, SYS_shmget};
    calls.insert(calls.end(), forks.begin(), forks.end());
    for (unsigned call : calls) {
        filter.insert(filter.end(), {{BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call}, refuse});
    }
    filter.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW});
    return {reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof(sock_filter)};
}

/// In a process group of its own, with nothing of ours but the three descriptors. 0 on failure.
pid_t spawn(std::vector<std::string> words, const fs::path& folder, int input, int output,
            int filter) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, filter, filterDescriptor);
    posix_spawn_file_actions_addclosefrom_np(&actions, filterDescriptor + 1);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (auto& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const char* inherited = std::getenv("PATH");
    std::string path = fmt::format("PATH={}", inherited != nullptr ? inherited : "/usr/bin");
    std::string temporary = "TMPDIR=.";
    char* environment[] = {path.data(), temporary.data(), nullptr};

    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error == 0 ? child : 0;
}

/// Looks at a command once a second, and says when it has had its time.
class Timekeeper {
public:
    Timekeeper(pid_t child, int seconds) : child_(child), seconds_(seconds) {}

    std::optional<Ran::End> verdict() {
        if (Clock::now() < nextLook_) {
            return std::nullopt;
        }
        nextLook_ = Clock::now() + std::chrono::seconds(1);
        const Usage usage = usageOf(child_);
        const bool idle = usage.asleep && usage.processorSeconds <= used_;
        used_ = usage.processorSeconds;
        secondsAsleep_ = idle ? secondsAsleep_ + 1 : 0;
        if (used_ >= seconds_) {
            return Ran::End::OutOfTime;
        }
        return secondsAsleep_ >= std::min(mostSecondsAsleep, seconds_)
                   ? std::optional(Ran::End::Asleep)
                   : std::nullopt;
    }

private:
    using Clock = std::chrono::steady_clock;

    pid_t child_;
    int seconds_;
    Clock::time_point nextLook_ = Clock::now() + std::chrono::seconds(1);
    double used_ = 0;
    int secondsAsleep_ = 0;
};

bool hasExited(pid_t child) {
    siginfo_t exited{};
    waitid(P_PID, child, &exited, WEXITED | WNOHANG | WNOWAIT);
    return exited.si_pid != 0;
}

/// Until the command ends or a limit is reached.
Ran collect(pid_t child, int from, const Command& command, const std::stop_token& stop) {
    Timekeeper timekeeper(child, command.seconds);
    Ran ran{Ran::End::Succeeded};
    std::size_t lineStart = 0;
    std::string block(1 << 16, '\0');
    bool open = true;
    while (!stop.stop_requested() && (open || !hasExited(child))) {
        if (const auto end = timekeeper.verdict()) {
            ran.end = *end;
            break;
        }
        if (pollfd ready{open ? from : -1, POLLIN, 0}; poll(&ready, 1, open ? 50 : 1) <= 0) {
            continue;
        }
        const ssize_t size = read(from, block.data(), block.size());
        if (size <= 0) {
            open = false;
            continue;
        }
        if (ran.output.size() > mostOutput) {
            ran.end = Ran::End::Flooded;
            break;
        }
        std::size_t end = ran.output.size();
        ran.output.append(block, 0, size);
        while (command.onLine && (end = ran.output.find('\n', end)) != std::string::npos) {
            command.onLine(std::string_view(ran.output).substr(lineStart, end - lineStart));
            lineStart = ++end;
        }
    }
    return ran;
}

} // namespace

Sandbox::Sandbox(Confinement confinement, std::stop_token stop)
    : confinement_(confinement), stop_(std::move(stop)) {
    std::error_code error;
    std::string name = fs::temp_directory_path(error) / "glassbox-XXXXXX";
    if (error) {
        throw MachineFault("The temporary folder cannot be used: {}. Set TMPDIR to another folder.",
                           error.message());
    }
    const std::scoped_lock lock(outstanding.mutex);
    if (mkdtemp(name.data()) == nullptr) {
        throw MachineFault("Cannot make the folder {}: {}. Set TMPDIR to another folder.", name,
                           std::strerror(errno));
    }
    folder_ = fs::absolute(name);
    outstanding.folders.insert(folder_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
    const std::scoped_lock lock(outstanding.mutex);
    outstanding.folders.erase(folder_);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
    try {
        fs::create_directories((folder_ / name).parent_path());
        writeFile(folder_ / name, bytes, Durability::SurvivesKill);
    } catch (const std::runtime_error& error) {
        throw MachineFault("{} Make room there, or set TMPDIR to another folder.", error.what());
    }
}

std::vector<std::string> Sandbox::confined(const Command& command) const {
    std::vector<std::string> words{"prlimit", command.isTool ? "--as=2147483648" : "--as=536870912",
                                   command.isTool ? "--fsize=134217728" : "--fsize=1048576",
                                   "--core=0", "--nofile=256",
                                   // Only for a command that outlives Glassbox.
                                   fmt::format("--cpu={}", 2 * command.seconds + 10)};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    if (confinement_ == Confinement::Bubblewrap) {
        add({"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"});
        for (const char* folder :
             {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
            // Compilers find their headers by way of /lib/.., so a link has to stay a link.
            fs::is_symlink(folder) ? add({"--symlink", fs::read_symlink(folder), folder})
                                   : add({"--ro-bind-try", folder, folder});
        }
        add({"--dev-bind", "/dev/null", "/dev/null", "--dev-bind", "/dev/urandom", "/dev/urandom",
             command.isTool ? "--bind" : "--ro-bind", folder_, "/submission", "--chdir",
             "/submission"});
        if (command.isTool) {
            add({"--ro-bind-try", probePath(), probePath()});
        } else {
            add({"--seccomp", std::to_string(filterDescriptor)});
        }
        add({"--remount-ro", "/", "--"});
    }
    words.insert(words.end(), command.words.begin(), command.words.end());
    return words;
}

Ran Sandbox::run(const Command& command) const {
    const Descriptor input(fileHolding(command.input));
    const Descriptor filter(fileHolding(noNewProcesses()));
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        throw MachineFault("Cannot start a process: {}.", std::strerror(errno));
    }
    const Descriptor from(ends[0]);
    std::unique_lock lock(outstanding.mutex);
    const pid_t child =
        spawn(confined(command), folder_, input.number, Descriptor(ends[1]).number, filter.number);
    if (child == 0) {
        throw MachineFault("Cannot start prlimit, which is part of util-linux.");
    }
    outstanding.children.insert(child);
    lock.unlock();

    Ran ran = collect(child, from.number, command, stop_);
    kill(-child, SIGKILL);
    lock.lock();
    outstanding.children.erase(child);
    lock.unlock();
    int status = 0;
    waitpid(child, &status, 0);
    if (stop_.stop_requested()) {
        throw Cancelled();
    }
    if (ran.end == Ran::End::Succeeded && status != 0) {
        // bubblewrap passes a signal on as a shell does.
        const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
        ran.end = signal == SIGKILL || signal == SIGTERM ? Ran::End::Killed : Ran::End::Failed;
    }
    return ran;
}

fs::path probePath() {
    return fs::read_symlink("/proc/self/exe").parent_path() / "glassbox-probe";
}

void abandonSandboxes() {
    outstanding.mutex.lock(); // For good, so that no other thread starts anything more.
    for (pid_t child : outstanding.children) {
        kill(-child, SIGKILL);
    }
    for (const fs::path& folder : outstanding.folders) {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }
}

} // namespace glassbox::check
