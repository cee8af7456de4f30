package remote

import (
	"encoding/binary"
	"net/netip"
	"strings"
	"syscall"
)

// kernelAddresses asks the kernel for this device's IPv4 addresses, in the one way that Android allows. The package
// net binds its netlink socket and asks for the links too, and Android refuses both (golang/go#40569).
func kernelAddresses() []localAddress {
	socket, err := syscall.Socket(syscall.AF_NETLINK, syscall.SOCK_RAW|syscall.SOCK_CLOEXEC, syscall.NETLINK_ROUTE)
	if err != nil {
		return nil
	}
	defer func() { _ = syscall.Close(socket) }()
	if _, err := syscall.Write(socket, addressRequest()); err != nil {
		return nil
	}

	var found []localAddress
	buffer := make([]byte, 32<<10)
	for {
		length, err := syscall.Read(socket, buffer)
		if err != nil {
			return found
		}
		messages, err := syscall.ParseNetlinkMessage(buffer[:length])
		if err != nil {
			return found
		}
		for _, message := range messages {
			if message.Header.Type != syscall.RTM_NEWADDR { // the end of the list, or a refusal
				return found
			}
			found = append(found, parseAddress(&message))
		}
	}
}

// addressRequest returns the netlink message that asks for every IPv4 address.
func addressRequest() []byte {
	header := syscall.NlMsghdr{
		Len:   syscall.SizeofNlMsghdr + syscall.SizeofIfAddrmsg,
		Type:  syscall.RTM_GETADDR,
		Flags: syscall.NLM_F_REQUEST | syscall.NLM_F_DUMP,
	}
	// Append fails only for a type that has no fixed size.
	request, _ := binary.Append(nil, binary.NativeEndian, header)
	request, _ = binary.Append(request, binary.NativeEndian, syscall.IfAddrmsg{Family: syscall.AF_INET})
	return request
}

func parseAddress(message *syscall.NetlinkMessage) localAddress {
	var address localAddress
	attributes, _ := syscall.ParseNetlinkRouteAttr(message)
	for _, attribute := range attributes {
		switch attribute.Attr.Type {
		case syscall.IFA_LOCAL:
			address.ip, _ = netip.AddrFromSlice(attribute.Value)
		case syscall.IFA_LABEL:
			address.interfaceName = strings.TrimRight(string(attribute.Value), "\x00")
		}
	}
	return address
}
