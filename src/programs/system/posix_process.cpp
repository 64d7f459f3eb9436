#ifndef _WIN32

#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace twinwake::programs {
namespace {

/// The process groups that are running, for a signal's handler to end. Zero is a free place.
std::array<std::atomic<pid_t>, 1'024> groups;

void endGroupsAndDie(int signal) {
    for (const std::atomic<pid_t>& group : groups)
        if (const pid_t leader = group; leader != 0) kill(-leader, SIGKILL);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A program has a group of its own, so Ctrl+C does not reach it. A signal that this process
/// already handles is left alone: it will end in the destructors.
void watchSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction present {};
        sigaction(signal, nullptr, &present);
        if (present.sa_handler == SIG_DFL) std::signal(signal, endGroupsAndDie);
    }
}

void swapGroup(pid_t from, pid_t to) {
    for (std::atomic<pid_t>& group : groups)
        if (pid_t expected = from; group.compare_exchange_strong(expected, to)) return;
}

class Descriptor {
public:
    Descriptor() = default;
    ~Descriptor() { reset(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    void reset(int to = -1) {
        if (number >= 0) close(number);
        number = to;
    }

    int number = -1;
};

void keepPair(int failure, const std::array<int, 2>& pair, Descriptor& first, Descriptor& second) {
    if (failure != 0) throw std::system_error{errno, std::generic_category()};
    first.reset(pair[0]);
    second.reset(pair[1]);
    for (const int end : pair)
        fcntl(end, F_SETFD, FD_CLOEXEC);
}

/// With SIGPIPE held back, since a program that has gone must not take this one with it.
ssize_t writeQuietly(int to, const std::string& bytes) {
    sigset_t brokenPipe;
    sigset_t before;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &before);
    const ssize_t written = ::write(to, bytes.data(), bytes.size());
    const int error = errno;
    sigset_t pending;
    sigpending(&pending);
    if (int taken = 0; sigismember(&pending, SIGPIPE) == 1) sigwait(&brokenPipe, &taken);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = error;
    return written;
}

} // namespace

struct Process::Handles {
    Descriptor input;
    Descriptor output;
    pid_t id{};
};

Process::Process(const std::vector<std::string>& words, std::chrono::milliseconds grace)
    : handles_{std::make_unique<Handles>()}, grace_{grace} {
    // One at a time, or another program could inherit these pipes and hold them open.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    watchSignals();
    Descriptor itsInput;
    Descriptor itsOutput;
    std::array<int, 2> pair{};
    keepPair(pipe(pair.data()), pair, itsInput, handles_->input);
    keepPair(pipe(pair.data()), pair, handles_->output, itsOutput);
    fcntl(handles_->input.number, F_SETFL, O_NONBLOCK);

    std::vector<std::string> copies = words;
    std::vector<char*> arguments(copies.size() + 1);
    std::ranges::transform(copies, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, itsInput.number, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, itsOutput.number, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&handles_->id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error{error, std::generic_category()};
    swapGroup(0, handles_->id);
}

Process::~Process() {
    handles_->input.reset();
    static_cast<void>(fate(grace_));
    // Before it is reaped, while the group's number can be nobody else's.
    kill(-handles_->id, SIGKILL);
    kill(handles_->id, SIGKILL);
    swapGroup(handles_->id, 0);
    waitpid(handles_->id, nullptr, 0);
}

void Process::write(std::string& bytes) {
    const ssize_t written = writeQuietly(handles_->input.number, bytes);
    if (written >= 0)
        bytes.erase(0, static_cast<std::size_t>(written));
    else if (errno == EPIPE)
        bytes.clear();
}

bool Process::read(std::string& bytes, std::chrono::milliseconds wait) {
    pollfd watched{handles_->output.number, POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return true;
    std::array<char, 8'192> chunk;
    const ssize_t count = ::read(watched.fd, chunk.data(), chunk.size());
    if (count > 0) bytes.append(chunk.data(), static_cast<std::size_t>(count));
    return count != 0;
}

std::optional<std::string> Process::fate(std::chrono::milliseconds wait) {
    for (const auto end = std::chrono::steady_clock::now() + wait;;) {
        siginfo_t ended{};
        waitid(P_PID, static_cast<id_t>(handles_->id), &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid != 0)
            return (ended.si_code == CLD_EXITED ? "exited with status " : "was ended by signal ") +
                   std::to_string(ended.si_status);
        if (std::chrono::steady_clock::now() >= end) return std::nullopt;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

} // namespace twinwake::programs

#endif
