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

byte[] key = SHA256.HashData(text), nonce = key[..12], tag = new byte[16], message = new byte[5];
using var aes = Aes.Create();
aes.Key = key;
byte[] secret = aes.EncryptCbc("hello"u8, key.AsSpan(16));
Console.WriteLine($"{Convert.ToHexString(secret)} {aes.DecryptCbc(secret, key.AsSpan(16)).Length}");
using var gcm = new AesGcm(key, tag.Length);
gcm.Encrypt(nonce, "hello"u8, message, tag, "header"u8);
Console.WriteLine(Convert.ToHexString(tag));
try { gcm.Decrypt(nonce, message, tag, message); }
catch (CryptographicException e) { Console.WriteLine(e.Message); }
