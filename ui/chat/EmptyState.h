// Stands in for the transcript while it has no rows, and says what to do next.
#pragma once

#include <QWidget>

class QPushButton;

namespace sadna {

class PlainLabel;
class Session;

class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget *parent);

    void describe(const Session *session);

signals:
    void openFolderRequested();

private:
    PlainLabel *m_title;
    PlainLabel *m_hint;
    QPushButton *m_open;
};

} // namespace sadna
