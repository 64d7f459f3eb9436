#ifdef _WIN32

#include "process.hpp"

#include <array>
#include <mutex>
#include <system_error>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace twinwake::programs {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

void check(BOOL succeeded) {
    if (succeeded == FALSE)
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

/// So that the C runtime splits it into the same words again.
std::string commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

void openPipe(Handle& reading, Handle& writing) {
    constexpr DWORD roomForAnyLine = 1 << 20;
    HANDLE from{};
    HANDLE to{};
    check(CreatePipe(&from, &to, nullptr, roomForAnyLine));
    reading.reset(from);
    writing.reset(to);
}

} // namespace

struct Process::Handles {
    Handle job; ///< Closing it, even by dying, kills all that is in it.
    Handle process;
    Handle input;
    Handle output;
};

Process::Process(const std::vector<std::string>& words, std::chrono::milliseconds grace)
    : handles_{std::make_unique<Handles>()}, grace_{grace} {
    // One at a time, or another program could inherit these pipes and hold them open.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    Handle itsInput;
    Handle itsOutput;
    openPipe(itsInput, handles_->input);
    openPipe(handles_->output, itsOutput);
    for (HANDLE end : {itsInput.get(), itsOutput.get()})
        check(SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    DWORD mode = PIPE_NOWAIT;
    check(SetNamedPipeHandleState(handles_->input.get(), &mode, nullptr, nullptr));

    handles_->job.reset(CreateJobObjectA(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));

    STARTUPINFOA start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = itsInput.get(),
                       .hStdOutput = itsOutput.get(),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    check(CreateProcessA(nullptr, commandLineOf(words).data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, nullptr, &start, &started));
    handles_->process.reset(started.hProcess);
    const Handle thread{started.hThread};
    AssignProcessToJobObject(handles_->job.get(), started.hProcess);
    ResumeThread(started.hThread);
}

Process::~Process() {
    handles_->input.reset();
    static_cast<void>(fate(grace_));
    TerminateProcess(handles_->process.get(), 1);
}

void Process::write(std::string& bytes) {
    DWORD written = 0;
    const BOOL open = WriteFile(handles_->input.get(), bytes.data(),
                                static_cast<DWORD>(bytes.size()), &written, nullptr);
    bytes.erase(0, open != FALSE ? written : bytes.size());
}

bool Process::read(std::string& bytes, std::chrono::milliseconds wait) {
    // A pipe cannot be waited on, and a sleep may last 15 ms, so at first it only yields.
    const auto began = std::chrono::steady_clock::now();
    for (DWORD waiting = 0; waiting == 0;) {
        if (PeekNamedPipe(handles_->output.get(), nullptr, 0, nullptr, &waiting, nullptr) == FALSE)
            return false;
        const auto gone = std::chrono::steady_clock::now() - began;
        if (waiting == 0 && gone >= wait) return true;
        if (waiting == 0) Sleep(gone < std::chrono::milliseconds{5} ? 0 : 1);
    }
    std::array<char, 8'192> chunk;
    DWORD count = 0;
    const BOOL open =
        ReadFile(handles_->output.get(), chunk.data(), DWORD{chunk.size()}, &count, nullptr);
    bytes.append(chunk.data(), count);
    return open != FALSE;
}

std::optional<std::string> Process::fate(std::chrono::milliseconds wait) {
    HANDLE process = handles_->process.get();
    if (WaitForSingleObject(process, static_cast<DWORD>(wait.count())) != WAIT_OBJECT_0)
        return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(process, &status);
    return "exited with status " + std::to_string(status);
}

} // namespace twinwake::programs

#endif
