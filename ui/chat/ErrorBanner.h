// Shows, above the composer, a failure that is not in the conversation's log.
#pragma once

#include "agentlib/core/Error.h"

#include <QWidget>

#include <optional>

class QPushButton;

namespace sadna {

class PlainLabel;

class ErrorBanner : public QWidget
{
    Q_OBJECT

public:
    explicit ErrorBanner(QWidget *parent);

    // Hidden while there is none.
    void setError(const std::optional<Error> &error);

signals:
    void dismissed();
    void connectionSetupRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PlainLabel *m_message;
    QPushButton *m_setUp;
};

} // namespace sadna
