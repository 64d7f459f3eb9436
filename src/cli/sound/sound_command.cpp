#include "sound/sound_command.hpp"

#include "content/content_options.hpp"
#include "output/listing.hpp"
#include "twinwake/audio/conductor.hpp"
#include "twinwake/audio/recording.hpp"
#include "twinwake/files/files.hpp"

namespace twinwake::cli {
namespace {

struct SoundRequest {
    std::string id;
    std::filesystem::path file;
    int danger = 100;
    Format format = Format::Text;
};

/// A pack's piece may have taken the id, and `sound write` then means the piece.
bool isListed(audio::Cue cue, const music::Book& book) {
    return !book.pieces.find(nameOf(cue));
}

double secondsIn(const audio::Recording& recording) {
    return static_cast<double>(recording.size()) / audio::sampleRate;
}

void listSounds(const SoundRequest& request, const Session& session) {
    const music::SharedBook book = session.library().catalogue().music();
    Listing listing{{"id", "kind", "seconds", "occasion", "title"}};
    for (const music::Piece& piece : book->pieces)
        listing.add({piece.id, "music", double{audio::secondsOf(piece)},
                     piece.occasion ? Cell{nameOf(*piece.occasion)} : Cell{}, piece.title});
    for (const audio::Cue cue : every<audio::Cue>)
        if (isListed(cue, *book))
            listing.add({nameOf(cue), "effect", secondsIn(recordingOf(cue)), Cell{}, Cell{}});
    listing.print(session.out, request.format);
}

audio::Recording recordingFor(const SoundRequest& request, const music::Book& book) {
    if (const auto piece = book.pieces.find(request.id))
        return audio::recordingOf(book, book.pieces[*piece],
                                  static_cast<float>(request.danger) / 100);
    if (const auto cue = named<audio::Cue>(request.id)) return recordingOf(*cue);
    std::vector<std::string_view> ids;
    for (const music::Piece& piece : book.pieces)
        ids.emplace_back(piece.id);
    for (const audio::Cue cue : every<audio::Cue>)
        ids.push_back(nameOf(cue));
    refuseName("ID", request.id, ids);
}

void writeSound(const SoundRequest& request, const Session& session) {
    writeFile(request.file, wavOf(recordingFor(request, *session.library().catalogue().music())));
}

} // namespace

void addSoundCommand(const shell::Command& root, const Session& session) {
    const auto request = std::make_shared<SoundRequest>();
    const shell::Command sound = root.command("sound", "List music and effects, or write one out");

    const shell::Command list = sound.command("list", "List every piece of music and every effect");
    addFormatOption(list, request->format);
    list.onRun([request, &session] { listSounds(*request, session); });

    const shell::Command write = sound.command("write", "Write one as a WAV file");
    write.text("ID", {}, request->id, "As \"sound list\" gives it");
    write.text("FILE", {}, request->file, "Where to write it, as 16-bit stereo PCM");
    write.number("--danger", request->danger, 0, 100,
                 "Per cent, which decides the layers of a piece (default: 100, for all of them)");
    write.onRun([request, &session] { writeSound(*request, session); });
}

} // namespace twinwake::cli
