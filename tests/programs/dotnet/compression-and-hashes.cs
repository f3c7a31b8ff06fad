// The parts of the library that use the system's zlib and OpenSSL.
// levels: 0
using System.IO.Compression;
using System.Security.Cryptography;
using System.Text;

byte[] text = Encoding.UTF8.GetBytes(new string('k', 100_000));
var packed = new MemoryStream();
using (var gzip = new GZipStream(packed, CompressionLevel.Optimal, leaveOpen: true)) gzip.Write(text);
packed.Position = 0;
var unpacked = new MemoryStream();
new GZipStream(packed, CompressionMode.Decompress).CopyTo(unpacked);
Console.WriteLine($"{packed.Length < 1000} {unpacked.ToArray().AsSpan().SequenceEqual(text)}");
try { new GZipStream(new MemoryStream(text), CompressionMode.Decompress).ReadByte(); }
catch (InvalidDataException e) { Console.WriteLine(e.Message); }

Console.WriteLine(Convert.ToHexString(SHA256.HashData(text)));
Console.WriteLine(Convert.ToHexString(MD5.Create().ComputeHash(text)));
Console.WriteLine(Convert.ToHexString(new HMACSHA1(Array.Empty<byte>()).ComputeHash(text)));
Console.WriteLine(Convert.ToHexString(Rfc2898DeriveBytes.Pbkdf2("word", new byte[] { 1, 2 }, 10, HashAlgorithmName.SHA512, 8)));
Console.WriteLine(RandomNumberGenerator.GetBytes(32).AsSpan().ContainsAnyExcept((byte)0));
