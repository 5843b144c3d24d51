// sadna-convert reads untrusted content on standard input and prints what a model can be given:
//   sadna-convert image FORMAT LONGEST_SIDE MOST_BYTES
//   sadna-convert html BASE_URL
// It is a program of its own so that Sadna neither loads the decoders nor falls with them.
#include "app/convert/HtmlText.h"
#include "app/convert/ImageFit.h"

#include <QCoreApplication>
#include <QFile>

#include <sys/resource.h>

using namespace sadna;

namespace {

Result<QByteArray> convert(const QStringList &arguments)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(input.errorString());
    if (arguments.size() == 4 && arguments[0] == "image"_L1)
        return fittedImage(input.readAll(), arguments[1].toLatin1(), arguments[2].toInt(), arguments[3].toInt());
    if (arguments.size() == 2 && arguments[0] == "html"_L1)
        return readableText(input.readAll(), QUrl(arguments[1]));
    return fail(u"sadna-convert is a part of Sadna, and not meant to be run by hand"_s);
}

} // namespace

int main(int argc, char **argv)
{
    constexpr rlim_t mostMemory = rlim_t(2) << 30;
    constexpr rlimit memory{mostMemory, mostMemory};
    setrlimit(RLIMIT_DATA, &memory);
    const QCoreApplication application(argc, argv);
    const Result<QByteArray> output = convert(QCoreApplication::arguments().mid(1));
    if (!output) {
        fprintf(stderr, "%s\n", qUtf8Printable(output.error().message));
        return 1;
    }
    return fwrite(output->constData(), 1, output->size(), stdout) == size_t(output->size()) ? 0 : 1;
}
