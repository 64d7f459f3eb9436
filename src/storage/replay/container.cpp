#include "replay/container.hpp"

#include <fmt/format.h>
#include <zlib.h>

namespace twinwake::storage {
namespace {

constexpr int wordSize = 4;

/// Lowest byte first.
std::string wordOf(std::size_t value) {
    std::string bytes;
    for (int i = 0; i < wordSize; ++i)
        bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

} // namespace

std::string replayHeader() {
    return std::string{replaySignature} + wordOf(replayFormat);
}

std::string packedSection(std::string_view contents) {
    const auto unpackedSize = static_cast<uLong>(contents.size());
    uLongf size = compressBound(unpackedSize);
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(contents.data()), unpackedSize) != Z_OK)
        throw std::bad_alloc{}; // With room enough, nothing else can go wrong.
    packed.resize(size);
    return wordOf(size) + wordOf(unpackedSize) + packed;
}

SectionReader::SectionReader(std::string_view bytes, std::filesystem::path origin,
                             std::string_view signature, int format)
    : bytes_{bytes}, origin_{std::move(origin)} {
    if (!signature.starts_with(bytes.substr(0, signature.size())))
        throw FileError{origin_, "not a replay: it does not begin with " + std::string{signature}};
    take(signature.size());
    const std::int64_t given = takeWord();
    if (given < format)
        throw FileError{origin_, "header", fmt::format("corrupt: there is no format {}", given)};
    if (given > format)
        throw FileError{origin_, fmt::format("replay format {} is newer than this game reads ({})",
                                             given, format)};
}

std::string_view SectionReader::take(std::size_t count) {
    if (count > bytes_.size() - at_)
        throw FileError{origin_, fmt::format("byte {}", bytes_.size()),
                        "truncated: the file ends too soon"};
    at_ += count;
    return bytes_.substr(at_ - count, count);
}

std::uint32_t SectionReader::takeWord() {
    const std::string_view bytes = take(wordSize);
    std::uint32_t value = 0;
    for (int i = 0; i < wordSize; ++i)
        value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return value;
}

std::string SectionReader::next(std::string_view name, std::size_t limit) {
    const std::string place = fmt::format("{}, at byte {}", name, at_);
    const std::uint32_t packedSize = takeWord();
    const std::uint32_t unpackedSize = takeWord();
    if (unpackedSize > limit)
        throw FileError{origin_, place,
                        fmt::format("unpacks to more than the limit of {} kB", limit / kilobyte)};
    const std::string_view packed = take(packedSize);

    // zlib stops at the end of this buffer, whatever the stream would really unpack to.
    std::string contents(unpackedSize, '\0');
    uLongf filled = unpackedSize;
    uLong used = packedSize;
    const int result = uncompress2(reinterpret_cast<Bytef*>(contents.data()), &filled,
                                   reinterpret_cast<const Bytef*>(packed.data()), &used);
    if (result != Z_OK || filled != unpackedSize || used != packedSize)
        throw FileError{origin_, place, "corrupt: it does not match its checksum and size"};
    return contents;
}

void SectionReader::expectEnd() const {
    if (at_ != bytes_.size())
        throw FileError{origin_, fmt::format("byte {}", at_), "corrupt: more follows the replay"};
}

} // namespace twinwake::storage
