// Scrolls through a transcript's rows, follows new ones from the bottom, and carries the buttons of the open card.
#pragma once

#include "ui/chat/transcript/RowWindow.h"

#include <QAbstractScrollArea>
#include <QPointer>

class QPushButton;

namespace sadna {

class RowArea : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit RowArea(QWidget *parent = nullptr);

    virtual void setTranscript(Transcript *transcript);
    Transcript *transcript() const { return m_transcript; }
    const RowWindow &rowWindow() const { return m_window; }

    // A child of the viewport, or null. It is shown in the row that has room for controls.
    void setControls(QWidget *controls);
    // The caption of the button that leads back to the end.
    void setJumpText(const QString &text);

    bool isFollowing() const { return !m_transcript || m_transcript->place().following; }
    void scrollByPixels(int pixels);
    void jumpToLatest();
    void reveal(RowId id);

signals:
    // The rows in sight, or their places, may have changed.
    void arranged();

protected:
    void setHeld(bool held);

    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void arrange();
    void restyle();
    void placeChildren();
    void stepScrollBar(int action);
    void updateScrollBar();
    std::pair<double, double> positionAndRange() const;

    QPointer<Transcript> m_transcript;
    QMetaObject::Connection m_changes;
    RowWindow m_window;
    QPointer<QWidget> m_controls;
    QPushButton *m_jump;
    bool m_settingScrollBar = false;
};

} // namespace sadna
