#pragma once

#include "twinwake/storage/replay_file.hpp"

namespace twinwake::storage {

// The outside of a replay file: a signature, the format's number, then sections. Each section is
// its packed size, its unpacked size and a zlib stream, whose checksum guards it.

inline constexpr std::string_view replaySignature = "TWINWAKE";

[[nodiscard]] std::string replayHeader();
[[nodiscard]] std::string packedSection(std::string_view contents);

/// Throws FileError.
class SectionReader {
public:
    /// `bytes` must outlive it.
    SectionReader(std::string_view bytes, std::filesystem::path origin,
                  std::string_view signature = replaySignature, int format = replayFormat);

    /// Refuses a section whose size is stated as above `limit` before unpacking any of it.
    [[nodiscard]] std::string next(std::string_view name, std::size_t limit);
    void expectEnd() const;

private:
    std::string_view take(std::size_t count);
    std::uint32_t takeWord();

    std::string_view bytes_;
    std::size_t at_{};
    std::filesystem::path origin_;
};

} // namespace twinwake::storage
