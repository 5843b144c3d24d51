// Where the panes are and which theme they have: the first arrangement, and the one that the user left.
#pragma once

#include <QObject>

namespace sadna {

class Workbench;

class WindowLayout : public QObject
{
public:
    // Restores what was saved, and saves it again when the window closes.
    explicit WindowLayout(Workbench &bench);

    void reset();
    // Gives the changes most of the window, until it is switched off.
    void setReviewing(bool reviewing);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void save();
    void shareWidth();

    Workbench &m_bench;
    QByteArray m_beforeReview;
};

} // namespace sadna
