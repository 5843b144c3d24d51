// Reads PDFs, with Poppler's programs.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"
#include "agentlib/core/Message.h"

namespace sadna {

inline constexpr QLatin1StringView pdfMediaType("application/pdf");

bool isPdf(const QByteArray &start);

// The text of every page.
Result<QString> pdfText(const QByteArray &bytes, const Cancellation &cancellation);

class Pdf
{
public:
    // Fails for one that is damaged or needs a password. Nothing here is for the GUI thread.
    static Result<Pdf> open(const QByteArray &bytes, const Cancellation &cancellation);

    int pageCount() const { return m_pageCount; }
    // The whole document for a request, or why the APIs would refuse it.
    Result<Image> asDocument() const;

    // Pages count from 1.
    Result<QString> textOf(int page, const Cancellation &cancellation) const;
    Result<Image> pictureOf(int page, const Cancellation &cancellation) const;

private:
    QByteArray m_bytes;
    int m_pageCount = 0;
    bool m_isEncrypted = false;
};

} // namespace sadna
