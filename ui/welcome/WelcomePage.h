// The page of the first start: a key or a server address, a test of them, and the demo that needs neither.
#pragma once

#include "agentlib/providers/Connection.h"
#include "ui/LatestResult.h"
#include "ui/theme/Theme.h"

#include <QScrollArea>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace sadna {

class PlainLabel;

class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

    // Fills the page in from the connection in use, or says why that could not be read.
    void start(const Result<Connection> &current);

signals:
    void connectionSaved(const sadna::Connection &connection);
    void demoRequested();
    void finished();

private:
    void addConnectionForm(QVBoxLayout *column);
    void addDemoOffer(QVBoxLayout *column);
    Connection typed() const;
    Connection effective() const;
    void edited();
    void test();
    void save();
    void say(const QString &text, Color tint);

    Connection m_current;
    bool m_saved = false;
    LatestResult m_testing;
    QLineEdit *m_key;
    QLineEdit *m_address;
    QPushButton *m_save;
    QPushButton *m_test;
    QPushButton *m_leave;
    PlainLabel *m_outcome;
};

} // namespace sadna
