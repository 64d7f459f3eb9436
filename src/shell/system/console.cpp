// In a folder of its own, because the macros of windows.h (near, small) break other headers.
#include "console.hpp"

#if defined(_WIN32)
#include <windows.h>

#include <cstdio>
#endif

namespace twinwake::shell {

#if defined(_WIN32)

// Arguments, the environment and file names are UTF-8 by cmake/windows/program.manifest.
Console::Console() {
    const auto absent = [](DWORD stream) {
        return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
    };
    const bool noOutput = absent(STD_OUTPUT_HANDLE);
    unseen_ = absent(STD_ERROR_HANDLE);
    // A program with a window is not given the console that it was started from.
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (noOutput) std::freopen("CONOUT$", "w", stdout);
        if (unseen_) unseen_ = std::freopen("CONOUT$", "w", stderr) == nullptr;
    }
    usualCodePage_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(usualCodePage_);
}

void Console::alertIfUnseen(const std::string& title, const std::string& message) const {
    if (unseen_) MessageBoxA(nullptr, message.c_str(), title.c_str(), MB_ICONERROR);
}

#else

Console::Console() = default;
Console::~Console() = default;

void Console::alertIfUnseen(const std::string& /*title*/, const std::string& /*message*/) const {}

#endif

} // namespace twinwake::shell
