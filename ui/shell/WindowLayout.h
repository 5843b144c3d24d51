// Where the panes are and which theme they have: the first arrangement, and the one that the user left.
#pragma once

#include <QHash>
#include <QObject>

class QDockWidget;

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
    // A pane's width as the user left it, and the window's at that time.
    struct ChosenWidth {
        int pane = 0;
        int window = 1;
    };

    QList<QDockWidget *> panes() const;
    void save();
    void noteChosenWidths();
    void shareWidth();

    Workbench &m_bench;
    QByteArray m_beforeReview;
    QHash<const QDockWidget *, ChosenWidth> m_chosen;
};

} // namespace sadna
