// MinGW's g++ 12.2 gives a path's text as UTF-8, but makes a path from text with mbrtowc, which in
// msvcrt.dll cannot be set to UTF-8. The linker puts this in its place, so that the two agree.
#include <windows.h>

#include <cwchar>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* text, std::size_t length,
                                      std::mbstate_t* owed) {
    constexpr wchar_t replacement = 0xFFFD;
    if (text == nullptr) return 0;
    const auto give = [&](wchar_t unit, std::size_t bytes, wchar_t next = 0) {
        if (out != nullptr) *out = unit;
        if (owed != nullptr) *owed = next;
        return unit == 0 ? 0 : bytes;
    };
    // A letter of four bytes is two units, and its last byte is left to stand for the second.
    if (owed != nullptr && *owed != 0) return give(static_cast<wchar_t>(*owed), 1);
    for (std::size_t bytes = 1; bytes <= 4 && bytes <= length; ++bytes) {
        wchar_t units[2]{};
        const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text,
                                              static_cast<int>(bytes), units, 2);
        if (count > 0) return give(units[0], count == 2 ? bytes - 1 : bytes, units[1]);
    }
    return give(replacement, 1);
}
