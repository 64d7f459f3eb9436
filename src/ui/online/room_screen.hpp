#pragma once

#include "online/usher.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// The lobby of a game online. It stays under the game's screens, and keeps the session running.
class RoomScreen final : public PageScreen {
public:
    RoomScreen(Frame& host, Services& shared, std::unique_ptr<net::Session> session,
               const Seats& people, const net::Party& party);

    [[nodiscard]] std::string_view name() const override { return "room"; }
    void beginFrame(float elapsedSeconds) override;
    void update(float elapsedSeconds) override;
    void endFrame() override { session_->send(); }
    void onTop() override;
    void onClose() override { usher_.goHome(); }

    [[nodiscard]] const net::Session& session() const { return *session_; }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] MenuRow startRow();
    void addProgrammeRows(MenuRows& rows);
    void addShipRows(MenuRows& rows);
    void askAboutCaller();
    void askToLeave();
    void showEnding(const net::Ending& ending);

    Borrowed<Services> services;
    std::unique_ptr<net::Session> session_;
    net::Host* host_; ///< The same, if it is one.
    Usher usher_;
    std::chrono::duration<double> clock_{};
    std::string address_; ///< A host's own, if it is known.
    model::Library meshes_;

    net::Party party_;
    game::Programme programme_;
    std::size_t computers_{};
    flight::PilotKind computersKind_ = flight::PilotKind::Rookie;
    std::optional<std::uint64_t> askedAbout_;
    Menu menu_;
};

} // namespace twinwake::ui
